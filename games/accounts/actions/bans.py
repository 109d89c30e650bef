"""Enforcing a ban across all features."""

from datetime import datetime

from games import features, models
from games.access.sign_outs import recheck_sockets


def impose(player: models.Player, until: datetime | None, now: float) -> None:
    """Ban the player until then, or for good. Call it after `locks.lock_all_of`."""
    player.banned, player.banned_until = True, until
    player.save(update_fields=["banned", "banned_until"])
    enforce(player, now)


def enforce(player: models.Player, now: float) -> None:
    """End the player's tokens and sockets, and remove them from games and parties with others.

    Call it after `locks.lock_all_of`.
    """
    for feature in features.in_lock_order():
        feature.at_ban(player, now)
    for rows in features.player_rows():
        if rows.at_ban == "delete":
            rows.of(player).delete()
    recheck_sockets(player.id, now)
