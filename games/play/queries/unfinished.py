"""The games that a player has not finished."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from games import models
from games.engine.modes import SOLO_MODES
from games.runtime.clock import as_datetime

# Solo games never expire, so one stops counting as unfinished after this many idle seconds.
SET_ASIDE_AFTER = 24 * 60 * 60


def invitations(player: models.Player) -> list[str]:
    """Return the ids of the waiting games that keep a seat for the player."""
    return list(player.inbox.filter(kind="offer").values_list("game", flat=True))


def unfinished_games(player: models.Player) -> list[str]:
    seats = player.seats.filter(game__status__in=("waiting", "playing"))
    return list(seats.values_list("game", flat=True))


def count(player: str, now: float) -> int:
    since = as_datetime(now - SET_ASIDE_AFTER)
    played_lately = Exists(models.Guess.objects.filter(game=OuterRef("game"), at__gt=since))
    seats = models.Seat.objects.filter(player=player, resigned_at=None, game__ended_at=None)
    return seats.filter(~Q(game__mode="solo") | Q(joined_at__gt=since) | played_lately).count()


def seats_against_rivals(player: models.Player) -> QuerySet[models.Seat]:
    """Return the player's seats in the unfinished games where somebody may be waiting for them."""
    seats = player.seats.filter(game__ended_at=None, resigned_at=None)
    return seats.exclude(game__mode__in=SOLO_MODES)
