"""A compact record of guesses that only add rows, which another process can apply to its copy."""

from dataclasses import replace
from typing import NamedTuple

from games.engine.state import Game, Row


class RowsAdded(NamedTuple):
    """The rows added since version `after`. Each is a seat and then the fields of a `Row`."""

    after: int
    version: int
    expires_at: float | None
    rows: list[tuple[int, str, int, int, float]]


def rows_added(old: Game, new: Game) -> RowsAdded | None:
    """Return the rows that `new` adds to `old`, or None if anything else has changed."""
    if not old.rounds or len(old.rounds) != len(new.rounds):
        return None
    boards = zip(old.rounds[-1].boards, new.rounds[-1].boards, strict=True)
    rows = [
        (board.seat, row.code, row.exact, row.misplaced, row.at)
        for was, board in boards
        for row in board.rows[len(was.rows) :]
    ]
    added = RowsAdded(old.version, new.version, new.expires_at, rows)
    return added if rows and with_rows(old, added) == new else None


def with_rows(game: Game, added: RowsAdded) -> Game:
    played = game.rounds[-1]
    for seat, code, exact, misplaced, at in added.rows:
        board = played.board_of(seat)
        assert board is not None
        row = Row(code, exact, misplaced, at)
        played = played.with_board(replace(board, rows=(*board.rows, row)))
    rounds = (*game.rounds[:-1], played)
    return replace(game, rounds=rounds, version=added.version, expires_at=added.expires_at)
