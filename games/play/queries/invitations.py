"""Whether one player may ask another to play, by an invitation or a rematch."""

from typing import Literal

from django.db.models import Max, QuerySet

from games import models
from games.engine.timers import SLOW_TIME
from games.runtime.clock import as_datetime

Obstacle = Literal["declined", "unanswered"]

# A player cannot invite a rival who has left this many offers unanswered within SLOW_TIME.
MOST_UNANSWERED = 3


def games_between(player: str, rival: str) -> QuerySet[models.Game]:
    own = models.Game.objects.filter(seats__player=player, started_at__isnull=False)
    return own.filter(seats__player=rival)


def offers(sender: str, rival: str) -> QuerySet[models.Game]:
    """Return the games in which the sender kept a seat for the rival, and that never began."""
    sent = models.Game.objects.filter(seats__player=sender, seats__number=0)
    return sent.filter(started_at=None, invited__has_key=rival)


def obstacle(sender: str, rival: str, now: float) -> Obstacle | None:
    """Return why the sender may not invite the rival. A later game or return offer resets it."""
    declined = offers(sender, rival).filter(end_reason="declined").aggregate(at=Max("ended_at"))
    unanswered = models.UnansweredOffer.objects.filter(
        sender=sender, rival=rival, at__gt=as_datetime(now - SLOW_TIME)
    )
    times = list(unanswered.values_list("at", flat=True))
    if not declined["at"] and len(times) < MOST_UNANSWERED:
        return None
    returned = models.UnansweredOffer.objects.filter(sender=rival, rival=sender)
    signs = (
        games_between(sender, rival).aggregate(at=Max("started_at"))["at"],
        offers(rival, sender).aggregate(at=Max("created_at"))["at"],
        returned.aggregate(at=Max("at"))["at"],
    )
    last_willing = max(filter(None, signs), default=as_datetime(0))
    if declined["at"] and declined["at"] > last_willing:
        return "declined"
    return "unanswered" if sum(at > last_willing for at in times) >= MOST_UNANSWERED else None
