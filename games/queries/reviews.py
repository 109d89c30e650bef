"""Finding stored reviews."""

from games import models
from games.engine.solver_shapes import GameReview


def stored_review(game_id: str) -> GameReview | None:
    """It holds every secret and guess: call `check_reviewable` before showing it."""
    found = models.Review.objects.filter(game=game_id).values_list("data", flat=True)
    data: GameReview | None = found.first()
    return data
