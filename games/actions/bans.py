"""What a ban takes from a player."""

from games import models
from games.actions import attendance, party_players, players
from games.actions.play import remove_player
from games.engine.modes import SOLO_MODES


def enforce(player: models.Player, now: float) -> int:
    """End the player's tokens and sockets, and take them out of wherever a rival would be waiting.

    Call it after `locks.lock_all_of`. Returns how many games they left.
    """
    player.tokens.all().delete()
    player.device_links.all().delete()
    player.push_subscriptions.all().delete()
    attendance.dismiss(player.id, now)
    party_players.remove(player, "banned", now)
    seats = player.seats.filter(game__ended_at=None, resigned_at=None)
    with_rivals = seats.exclude(game__mode__in=SOLO_MODES)
    ids = list(with_rivals.values_list("game", flat=True))
    # Counted first, since leaving a waiting room deletes the seat. A damaged game cannot be left.
    left = with_rivals.filter(game__damage=None).count()
    remove_player(player, ids + players.invitations(player), "banned", now)
    return left
