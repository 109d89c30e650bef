"""The games that a player may learn from: those whose code is hidden from nobody."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from games import models
from games.reviews.queries import still_hidden


def unsearched(player: str, now: float) -> QuerySet[models.Seat]:
    """The player's seats in finished games that have yet to be searched, newest first."""
    seats = models.Seat.objects.filter(player=player, searched=None, game__ended_at__isnull=False)
    hidden = Exists(still_hidden(now).filter(id=OuterRef("game__shared")))
    seats = seats.filter(Q(game__party=None) | Q(game__party_over=True))
    return seats.exclude(game__status="aborted").exclude(hidden).order_by("-joined_at")
