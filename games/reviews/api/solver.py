"""What the solver says about a game: insight, hints and the review."""

from django.http import HttpRequest, HttpResponse
from ninja import Status

from games.access import limits
from games.engine.solver_shapes import ChaseReview, GameReview, Hint, Insight
from games.play.actions.reading import read_game
from games.reviews.analysis import chases, hints, reviews
from games.runtime import clock
from games.web.callers import actor, known, reader_id
from games.web.errors import REFUSED, Working, not_ready
from games.web.openapi import Routes

router = Routes("solver", tags=["solver"])


@router.get("/games/{game_id}/insight", response={200: Insight, **REFUSED})
def read_insight(request: HttpRequest, game_id: str) -> Insight:
    """Return how many codes still fit. Only the maker of a duel's or chase's round may ask."""
    return hints.insight_for(game_id, known(request).id)


@router.post("/games/{game_id}/hint", response={200: Hint, **REFUSED})
def take_hint(request: HttpRequest, game_id: str) -> Hint:
    """Return a best guess and mark the game as `assisted`. Only a plain solo game allows this."""
    player = actor(request)
    limits.spend("hints", player.id)
    return hints.hint_for(game_id, player.person)


@router.get(
    "/games/{game_id}/review", response={200: GameReview | ChaseReview, 202: Working, **REFUSED}
)
def read_review(
    request: HttpRequest, response: HttpResponse, game_id: str
) -> Status[GameReview] | Status[ChaseReview] | Status[Working]:
    """Compare an ended game with perfect play. The answer is 202 until the review is ready.

    A chase has a review of its own shape, which counts the codes that its makers kept.
    """
    player = reader_id(request)
    game, viewer = read_game(game_id, player, clock.now())
    asker = player or limits.address_of(request)
    if game.mode.code_moves:
        return Status(200, chases.chase_review_for(game, viewer, asker))
    if review := reviews.review_for(game, viewer, asker):
        return Status(200, review)
    return not_ready(response)
