"""Checks that every valid game passes. A stored game that fails one is damaged."""

from collections.abc import Iterator
from typing import get_args

from games.engine.modes import MODES
from games.engine.state import BoardStatus, Game, Phase, Round, Status


def flaw_in(game: Game) -> str | None:
    """Describe the first thing that is wrong with the game, for staff, or return None."""
    return next(_flaws(game), None)


def _flaws(game: Game) -> Iterator[str]:
    if game.options.mode not in MODES or game.status not in get_args(Status):
        yield "its mode or status is unknown"
    begun = game.status in ("playing", "finished")
    if len(game.seats) < (game.mode.fewest_seats if begun else game.status == "waiting"):
        yield "a seat is missing"
    if (begun and not game.rounds) or len(game.rounds) > game.options.rounds:
        yield "it has the wrong number of rounds"
    times: list[float | None] = [game.created_at, *(seat.joined_at for seat in game.seats)]
    times += [game.started_at] * begun + [game.ended_at] * game.ended
    if None in times:
        yield "a date cannot be read"
    for number, played in enumerate(game.rounds, 1):
        for flaw in _round_flaws(game, played):
            yield f"in round {number}, {flaw}"


def _round_flaws(game: Game, played: Round) -> Iterator[str]:
    seats, pegs = range(len(game.seats)), game.options.rules.pegs
    involved = {seat for board in played.boards for seat in (board.seat, board.maker)} - {None}
    if not played.boards or not involved >= set(game.remaining):
        yield "a board is missing"
    if not involved <= set(seats):
        yield "a board's seat is missing"
    if played.phase not in get_args(Phase):
        yield "the phase is unknown"
    timed = played is game.rounds[-1] and _has_deadline(game, played)
    times = [played.began_at, *(row.at for board in played.boards for row in board.rows)]
    if None in times or (timed and played.deadline is None):
        yield "a date cannot be read"
    for board in played.boards:
        if board.status not in get_args(BoardStatus):
            yield "a board's status is unknown"
        if board.status == "solved" and not board.rows:
            yield "a guess is missing"
        if game.mode.code_moves and not all(row.held for row in board.rows):
            yield "an answer is missing"
        if board.pending and not (board.pending.at and board.status == "open"):
            yield "a waiting guess makes no sense"
        if board.secret is None and (board.rows or played.phase in ("countdown", "breaking")):
            yield "the code is missing"
        codes = [board.secret, *(row.code for row in board.rows)]
        codes += [board.pending.code if board.pending else None, *(row.held for row in board.rows)]
        if any(len(code) != pegs for code in codes if code is not None):
            yield "a code does not fit the board"


def _has_deadline(game: Game, last: Round) -> bool:
    always = last.phase in ("countdown", "judging", "over") or last.waiting is not None
    return game.status == "playing" and (always or game.options.clock is not None)
