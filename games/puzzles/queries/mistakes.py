"""Finding the games to search for a player's mistakes. Codes that are still hidden are skipped."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from games import models
from games.engine.modes import MOVING_CODE_MODES
from games.reviews.queries import still_hidden


def unsearched(player: str, now: float) -> QuerySet[models.Seat]:
    """Return the player's seats in finished games that have not been searched, newest first."""
    seats = models.Seat.objects.filter(player=player, searched=None, game__ended_at__isnull=False)
    hidden = Exists(still_hidden(now).filter(id=OuterRef("game__shared")))
    seats = seats.filter(Q(game__party=None) | Q(game__party_over=True))
    # A mistake is measured against a fixed code, so a chase has none.
    seats = seats.exclude(game__mode__in=MOVING_CODE_MODES)
    return seats.exclude(game__status="aborted").exclude(hidden).order_by("-joined_at")
