"""Enforcing a ban across all features."""

from games import features, models
from games.access.sign_outs import recheck_sockets


def enforce(player: models.Player, now: float) -> None:
    """End the player's tokens and sockets, and take them out of wherever a rival would be waiting.

    Call it after `locks.lock_all_of`.
    """
    for feature in features.in_lock_order():
        feature.at_ban(player, now)
    for rows in features.player_rows():
        if rows.at_ban == "delete":
            rows.of(player).delete()
    recheck_sockets(player.id, now)
