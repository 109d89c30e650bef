"""Telling every process that a player's sessions or tokens may have ended."""

from games import models
from games.runtime.clock import as_datetime


def recheck_sockets(player: str, now: float) -> None:
    """Within about a second, close the player's sockets whose session or token no longer holds."""
    models.SignOut.objects.create(player=player, at=as_datetime(now))


def recent(now: float) -> dict[int, str]:
    """Return the player of each sign-out in the last minute, by the sign-out's id."""
    recent = models.SignOut.objects.filter(at__gt=as_datetime(now - 60))
    return dict(recent.values_list("id", "player"))
