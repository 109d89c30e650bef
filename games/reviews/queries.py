"""Finding stored reviews, and the facts that decide what a review may offer."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from games import models
from games.engine.solver_shapes import GameReview
from games.runtime.clock import as_datetime


def stored_review(game_id: str) -> GameReview | None:
    """Return the stored review. It holds secrets, so call `check_reviewable` before showing it."""
    found = models.Review.objects.filter(game=game_id).values_list("data", flat=True)
    data: GameReview | None = found.first()
    return data


def still_hidden(now: float) -> QuerySet[models.SharedCode]:
    """Return the daily codes and challenges that are open, or that somebody is still trying."""
    trying = models.Attempt.objects.filter(shared=OuterRef("id"), game__status="playing")
    return models.SharedCode.objects.filter(Q(closes_at__gt=as_datetime(now)) | Exists(trying))


def is_hidden(code: str, now: float) -> bool:
    return still_hidden(now).filter(id=code).exists()


def party_was_played_again(party_id: str) -> bool:
    return models.Party.objects.filter(id=party_id, next_party__isnull=False).exists()


def party_is_playing(party_id: str) -> bool:
    return models.Party.objects.filter(id=party_id, status="playing").exists()
