"""The parties that a club's leaders have held for it."""

from django.db.models import Count, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from games.models import Club, Entrant, Party


def parties_of(club: Club) -> QuerySet[Party]:
    """Return the club's parties, newest first, each with its number of `players`."""
    present = Entrant.objects.filter(party=OuterRef("id"), status="in").values("party")
    players = present.annotate(count=Count("id")).values("count")
    held = club.parties.filter(by_leader=True)
    return held.annotate(players=Coalesce(Subquery(players), 0)).order_by("-created_at", "id")


def held_by_clubs(now: float) -> Q:
    return Q(club__isnull=False, by_leader=True)
