"""Ranking a round by its players' reasoning, from the losses that the solver works out."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from games.engine.rounds import end_round
from games.engine.state import Board, Game


def awaits_judging(game: Game) -> bool:
    return game.status == "playing" and game.rounds[-1].phase == "judging"


def judge(game: Game, losses: Mapping[int, Sequence[float]], now: float, rng: Random) -> Game:
    """End the round with its boards judged. `losses` holds the loss of each row, by seat."""
    played = game.rounds[-1]
    boards = tuple(_judged(board, losses[board.seat]) for board in played.boards)
    return end_round(game.with_round(replace(played, boards=boards)), now, rng)


def _judged(board: Board, losses: Sequence[float]) -> Board:
    worst = max(losses, default=0)
    costliest = list(losses).index(worst) + 1 if worst else None
    return replace(board, loss=float(sum(losses)), costliest_row=costliest)
