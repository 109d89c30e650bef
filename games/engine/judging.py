"""Ranking a round, or breaking a tie, by the losses that the solver works out."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice
from random import Random

from games.engine.endings import level_until_judged
from games.engine.rounds import end_round
from games.engine.state import Board, Game
from games.engine.tiebreaks import boards_of


def awaits_judging(game: Game) -> bool:
    return game.status == "playing" and game.rounds[-1].phase == "judging"


def boards_to_judge(game: Game) -> dict[int, list[Board]]:
    """Return, by seat, the boards whose losses the round waits for, earliest first."""
    if game.options.ranking == "skill":
        return {board.seat: [board] for board in game.rounds[-1].boards}
    level = level_until_judged(game)
    return {seat: [board for _, _, board in boards_of(game, seat)] for seat in level}


def judge(game: Game, losses: Mapping[int, Sequence[float]], now: float, rng: Random) -> Game:
    """End the round. `losses` holds, by seat, the loss of each row of its `boards_to_judge`."""
    first = len(game.rounds) - 1 if game.options.ranking == "skill" else 0
    rounds = list(game.rounds)
    for seat, own in losses.items():
        unused = iter(own)
        for number in range(first, len(rounds)):
            if board := rounds[number].board_of(seat):
                judged = _judged(board, list(islice(unused, len(board.rows))))
                rounds[number] = rounds[number].with_board(judged)
    return end_round(replace(game, rounds=tuple(rounds)), now, rng)


def _judged(board: Board, losses: Sequence[float]) -> Board:
    worst = max(losses, default=0)
    costliest = list(losses).index(worst) + 1 if worst else None
    return replace(board, loss=float(sum(losses)), costliest_row=costliest)
