"""Whether one player may ask another to play, by an invitation or a rematch."""

from collections.abc import Collection
from datetime import datetime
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
    return _never_begun(sender).filter(invited__has_key=rival)


def _never_begun(sender: str) -> QuerySet[models.Game]:
    # `won=False` is redundant, but lets the seats' index skip the games that the sender won.
    sent = models.Game.objects.filter(seats__player=sender, seats__number=0, seats__won=False)
    return sent.filter(started_at=None)


def obstacle(sender: str, rival: str, now: float) -> Obstacle | None:
    """Return why the sender may not invite the rival. A later game or offer back clears it."""
    return obstacles(sender, [rival], now)[rival]


def obstacles(sender: str, rivals: Collection[str], now: float) -> dict[str, Obstacle | None]:
    """Return the obstacle for each rival, after one pass through the sender's games."""
    refused = _never_begun(sender).filter(end_reason="declined", invited__has_any_keys=list(rivals))
    in_order = refused.order_by("ended_at").values_list("invited", "ended_at")
    declined_at = {rival: at for invited, at in in_order for rival in invited}
    return {rival: _obstacle(sender, rival, declined_at.get(rival), now) for rival in rivals}


def _obstacle(sender: str, rival: str, declined_at: datetime | None, now: float) -> Obstacle | None:
    unanswered = models.UnansweredOffer.objects.filter(
        sender=sender, rival=rival, at__gt=as_datetime(now - SLOW_TIME)
    )
    times = list(unanswered.values_list("at", flat=True))
    if not declined_at and len(times) < MOST_UNANSWERED:
        return None
    returned = models.UnansweredOffer.objects.filter(sender=rival, rival=sender)
    signs = (
        games_between(sender, rival).aggregate(at=Max("started_at"))["at"],
        offers(rival, sender).aggregate(at=Max("created_at"))["at"],
        returned.aggregate(at=Max("at"))["at"],
    )
    last_willing = max(filter(None, signs), default=as_datetime(0))
    if declined_at and declined_at > last_willing:
        return "declined"
    return "unanswered" if sum(at > last_willing for at in times) >= MOST_UNANSWERED else None
