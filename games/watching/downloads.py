"""A player's calls as a file."""

from collections.abc import Iterator
from typing import NamedTuple

from games import models, store
from games.downloads import Columns, Records, for_spreadsheets, records_of
from games.engine.calls import Call, verdict
from games.runtime.clock import as_seconds

CALLS_AT_A_TIME = 200


class Judged(NamedTuple):
    row: models.Call
    right: bool | None = None
    points: int | None = None


_CALL: Columns[Judged] = {
    "game": lambda call: call.row.game_id,
    "round": lambda call: call.row.round,
    "seat": lambda call: call.row.seat,
    "code": lambda call: call.row.code,
    "after": lambda call: call.row.after,
    "called_utc": lambda call: for_spreadsheets(as_seconds(call.row.called_at)),
    "right": lambda call: call.right,
    "points": lambda call: call.points,
}


def call_records(player: models.Player, now: float) -> Records:
    """Return the player's calls, newest first. A call is judged only once its round is over."""
    return records_of(_CALL, _judged(player, list(player.calls.order_by("-called_at", "-id"))))


def _judged(player: models.Player, rows: list[models.Call]) -> Iterator[Judged]:
    for start in range(0, len(rows), CALLS_AT_A_TIME):
        some = rows[start : start + CALLS_AT_A_TIME]
        games = store.load({row.game_id for row in some})
        for row in some:
            call = Call(player.id, player.name, row.round, row.seat, row.code, row.after)
            judged = verdict(games[row.game_id], call) if row.game_id in games else None
            yield Judged(row, *judged) if judged else Judged(row)
