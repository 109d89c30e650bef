"""API routes for what the solver says: insight, hints, reviews, the coach and grades."""

from django.http import HttpRequest, HttpResponse
from ninja import Status
from typing_extensions import TypedDict

from games.access import limits
from games.engine import State, Viewer, view
from games.engine.solver_shapes import ChaseReview, GameReview, Hint, Insight
from games.play.actions.reading import read_game
from games.play.limits import spend_game
from games.reviews.analysis import coaching, hints, reviews
from games.reviews.words.explanations import ObjectionView
from games.reviews.words.grades import GradeView
from games.runtime import clock
from games.web.bodies import StrictBody
from games.web.callers import actor, known, reader_id
from games.web.errors import REFUSED, Working, not_ready
from games.web.openapi import Routes

solver_router = Routes("solver", tags=["solver"])
coaching_router = Routes("coaching", tags=["coaching"])


@solver_router.get("/games/{game_id}/insight", response={200: Insight, **REFUSED})
def read_insight(request: HttpRequest, game_id: str) -> Insight:
    """Return how many codes still fit. Only the maker of a duel's or chase's round may ask."""
    return hints.insight_for(game_id, known(request).id)


@solver_router.post("/games/{game_id}/hint", response={200: Hint, **REFUSED})
def take_hint(request: HttpRequest, game_id: str) -> Hint:
    """Return a best guess and mark the game as `assisted`. Only a plain solo game allows this."""
    player = actor(request)
    limits.spend("hints", player.id)
    return hints.hint_for(game_id, player.person)


@solver_router.get(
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
        return Status(200, reviews.chase_review_for(game, viewer, asker))
    if review := reviews.review_for(game, viewer, asker):
        return Status(200, review)
    return not_ready(response)


class CoachQuestion(StrictBody):
    code: str | None = None


class CoachAnswer(TypedDict):
    """`objection` is null if the code fits every row so far."""

    objection: ObjectionView | None


class Position(StrictBody):
    """The position before this row. Rounds and rows count from 1, seats from 0."""

    round: int = 1
    seat: int = 0
    row: int


class Grades(TypedDict):
    grades: list[GradeView]


@coaching_router.post("/games/{game_id}/coach", response={200: CoachAnswer, **REFUSED})
def ask_coach(request: HttpRequest, game_id: str, body: CoachQuestion) -> CoachAnswer:
    """Say whether an earlier row rules a code out. Like a hint, this makes the game `assisted`."""
    player = actor(request)
    limits.spend("puzzles", player.id, in_play=True)
    return {"objection": coaching.coach(game_id, player.person, body.code)}


@coaching_router.post("/games/{game_id}/try-again", response={201: State, **REFUSED})
def try_again(request: HttpRequest, game_id: str, body: Position) -> Status[State]:
    """Start an assisted solo game from an ended game's position, with a secret that fits it."""
    player = actor(request)
    spend_game(player.id)
    game = coaching.try_again(game_id, player.person, body.round, body.seat, body.row)
    return Status(201, view(game, Viewer(player.id), clock.now()))


@coaching_router.get("/games/{game_id}/grades", response={200: Grades, 202: Working, **REFUSED})
def read_grades(
    request: HttpRequest, response: HttpResponse, game_id: str
) -> Status[Grades] | Status[Working]:
    """Return a grade for each seat that finished a board, or 202 until the review is ready."""
    player = reader_id(request)
    game, viewer = read_game(game_id, player, clock.now())
    grades = coaching.grades_for(game, viewer, player or limits.address_of(request))
    if grades is not None:
        return Status(200, Grades(grades=grades))
    return not_ready(response)
