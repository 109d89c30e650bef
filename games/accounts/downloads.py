"""A player's names, email and other personal details, as a file for staff to hand over."""

from games import models
from games.accounts.queries import names_of
from games.downloads import Columns, Records, iso_time, records_of
from games.runtime.clock import as_seconds

_PLAYER: Columns[models.Player] = {
    "id": lambda player: player.id,
    "name": lambda player: player.name,
    "other_names": lambda player: names_of(player)[1:],
    "email": lambda player: (player.user and player.user.email) or None,
    "language": lambda player: player.language or None,
    "created_at": lambda player: iso_time(player.created_at.timestamp()),
    "banned": lambda player: player.banned,
    "banned_until": lambda player: iso_time(as_seconds(player.banned_until)),
}


def player_record(player: models.Player, staff: str | None, now: float) -> Records:
    return records_of(_PLAYER, [player])
