"""Finding stored reviews, and the games that still lack one."""

from collections.abc import Iterator

from django.db.models import QuerySet

from games import models
from games.engine import Rules
from games.engine.solver_shapes import GameReview
from games.runtime.clock import as_datetime


def stored_review(game_id: str) -> GameReview | None:
    """It holds every secret and guess: call `check_reviewable` before showing it."""
    found = models.Review.objects.filter(game=game_id).values_list("data", flat=True)
    data: GameReview | None = found.first()
    return data


def lacks_review(game_id: str) -> bool:
    return _unreviewed().filter(id=game_id).exists()


def unreviewed_since(since: float, limit: int) -> Iterator[tuple[str, Rules]]:
    """The id and board of finished games made since then, newest first."""
    games = _unreviewed().filter(status="finished", created_at__gte=as_datetime(since))
    newest = games.order_by("-created_at").values_list("id", "pegs", "colours", "rows", "repeats")
    for game_id, pegs, colours, rows, repeats in newest[:limit]:
        yield game_id, Rules(pegs, colours, rows, repeats)


def _unreviewed() -> QuerySet[models.Game]:
    return models.Game.objects.filter(demo=False, review__isnull=True)
