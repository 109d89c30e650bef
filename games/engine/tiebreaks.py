"""The measures that break a tie on points, in a game with the `tiebreak` option."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal

from games.engine.codes import is_proven
from games.engine.state import Board, Game, Round

Measure = Literal["rows", "loss", "time"]


def measures(game: Game) -> list[Measure]:
    """Return the measures that apply to this game, in the order in which they are tried."""
    options = game.options
    applies: dict[Measure, bool] = {
        "rows": True,
        "loss": is_proven(options.rules) and not game.mode.code_moves,
        "time": options.pace == "live" and not any(seat.person.bot for seat in game.seats),
    }
    own = {"fewest": "rows", "skill": "loss", "fastest": "time"}[options.ranking]
    return sorted((each for each in applies if applies[each]), key=lambda each: each != own)


def boards_of(game: Game, seat: int) -> Iterator[tuple[int, Round, Board]]:
    """Yield (round number, round, board) for each of a seat's boards."""
    for number, played in enumerate(game.rounds, 1):
        if board := played.board_of(seat):
            yield number, played, board


def figure(game: Game, measure: Measure, seat: int) -> float | None:
    """Return a seat's total over all rounds, lowest best, or None if its loss is not judged."""
    boards = [(played, board) for _, played, board in boards_of(game, seat)]
    unsolved = game.options.rules.rows + 1
    if measure == "rows":
        return sum(len(board.rows) if board.place else unsolved for _, board in boards)
    if measure == "time":
        return round(sum(_seconds(game, played, board) for played, board in boards), 3)
    if any(board.loss is None for played, board in boards if played.phase == "over"):
        return None
    # Where loss comes before rows, a player must not gain by making no guesses and losing nothing.
    penalised = game.options.ranking == "skill"
    losses = (unsolved if penalised and not b.place else b.loss or 0 for _, b in boards)
    return round(sum(losses), 6)


def seconds_breaking(played: Round, board: Board) -> float:
    """Return the time that a closed board's player spent breaking, less waits and outages."""
    if played.started_at is None or board.ended_at is None:
        return 0.0
    waited = board.downtime + sum(row.waited for row in board.rows)
    return board.ended_at - played.started_at - waited


def _seconds(game: Game, played: Round, board: Board) -> float:
    if not (board.place or played.phase in ("judging", "over")):
        return 0
    # Where time comes before rows, a player must not gain by using up their guesses quickly.
    penalised = game.options.ranking == "fastest" and not board.place
    return max(seconds_breaking(played, each) for each in (played.boards if penalised else [board]))


def part(game: Game, seats: Sequence[int], by: Sequence[Measure]) -> list[list[int]]:
    """Rank seats by these measures, best first. Seats that are still tied share a group.

    A measure is passed over for a group unless every seat in that group has a figure for it.
    """
    if len(seats) < 2 or not by:
        return [list(seats)]
    known = {seat: n for seat in seats if (n := figure(game, by[0], seat)) is not None}
    if len(known) < len(seats):
        return part(game, seats, by[1:])
    level = groupby(sorted(seats, key=known.__getitem__), key=known.__getitem__)
    return [group for _, same in level for group in part(game, list(same), by[1:])]


def has_solved(game: Game, seats: Sequence[int]) -> bool:
    return any(board.seat in seats for played in game.rounds for board in played.solves)
