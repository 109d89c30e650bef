"""How many games a player has on the go."""

from django.db.models import Exists, OuterRef, Q

from games import models
from games.runtime.clock import as_datetime

# Seconds. A solo game waits for ever, so one left this long would otherwise count for ever too.
SET_ASIDE_AFTER = 24 * 60 * 60


def count(player: str, now: float) -> int:
    since = as_datetime(now - SET_ASIDE_AFTER)
    played_lately = Exists(models.Guess.objects.filter(game=OuterRef("game"), at__gt=since))
    seats = models.Seat.objects.filter(player=player, resigned_at=None, game__ended_at=None)
    return seats.filter(~Q(game__mode="solo") | Q(joined_at__gt=since) | played_lately).count()
