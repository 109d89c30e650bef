"""What the solver says about a game: insight, hints and the review."""

from typing import Literal

from django.http import HttpRequest, HttpResponse
from ninja import Router, Status
from typing_extensions import TypedDict

from games.access import limits
from games.actions.reading import read_game
from games.analysis import advice, outlook, reviews
from games.api.callers import actor, known, reader_id
from games.api.errors import REFUSED
from games.engine.solver_shapes import GameReview, Hint, Insight, Outlook
from games.runtime import clock

router = Router(tags=["solver"])


class Working(TypedDict):
    status: Literal["working"]


def not_ready(response: HttpResponse) -> Status[Working]:
    response["Retry-After"] = 1
    return Status(202, Working(status="working"))


@router.get("/games/{game_id}/insight", response={200: Insight, **REFUSED})
def read_insight(request: HttpRequest, game_id: str) -> Insight:
    """How many codes the breaker has left. For the maker of a duel's latest round only."""
    return advice.insight_for(game_id, known(request).id)


@router.get("/games/{game_id}/outlook", response={200: Outlook, **REFUSED})
def read_outlook(
    request: HttpRequest, game_id: str, round: int | None = None, course: bool = False
) -> Outlook:
    """Codes left and chances of solving, for the other boards that the caller sees in full."""
    player, now = reader_id(request), clock.now()
    limits.spend("outlooks", player or limits.address_of(request))
    return outlook.outlook_of(*read_game(game_id, player, now), now, round, course=course)


@router.post("/games/{game_id}/hint", response={200: Hint, **REFUSED})
def take_hint(request: HttpRequest, game_id: str) -> Hint:
    """A best guess, in a plain solo game only. The game becomes `assisted`."""
    player = actor(request)
    limits.spend("hints", player.id)
    return advice.hint_for(game_id, player.person)


@router.get("/games/{game_id}/review", response={200: GameReview, 202: Working, **REFUSED})
def read_review(
    request: HttpRequest, response: HttpResponse, game_id: str
) -> Status[GameReview] | Status[Working]:
    """Every row of an ended game beside perfect play. 202 with `Retry-After` until it is ready."""
    player = reader_id(request)
    game, viewer = read_game(game_id, player, clock.now())
    if review := reviews.review_for(game, viewer, player or limits.address_of(request)):
        return Status(200, review)
    return not_ready(response)
