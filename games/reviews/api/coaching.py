"""The coach, grades, and trying a position again."""

from django.http import HttpRequest, HttpResponse
from ninja import Status
from typing_extensions import TypedDict

from games.access import limits
from games.engine import State, Viewer, view
from games.play.actions.reading import read_game
from games.play.limits import spend_game
from games.reviews.analysis import coaching
from games.reviews.words.explanations import ObjectionView
from games.reviews.words.grades import GradeView
from games.runtime import clock
from games.web.bodies import StrictBody
from games.web.callers import actor, reader_id
from games.web.errors import REFUSED, Working, not_ready
from games.web.openapi import Routes

router = Routes("coaching", tags=["coaching"])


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


@router.post("/games/{game_id}/coach", response={200: CoachAnswer, **REFUSED})
def ask_coach(request: HttpRequest, game_id: str, body: CoachQuestion) -> CoachAnswer:
    """Say whether an earlier row rules a code out. Like a hint, this makes the game `assisted`."""
    player = actor(request)
    limits.spend("puzzles", player.id, in_play=True)
    return {"objection": coaching.coach(game_id, player.person, body.code)}


@router.post("/games/{game_id}/try-again", response={201: State, **REFUSED})
def try_again(request: HttpRequest, game_id: str, body: Position) -> Status[State]:
    """Start an assisted solo game from an ended game's position, with a secret that fits it."""
    player = actor(request)
    spend_game(player.id)
    game = coaching.try_again(game_id, player.person, body.round, body.seat, body.row)
    return Status(201, view(game, Viewer(player.id), clock.now()))


@router.get("/games/{game_id}/grades", response={200: Grades, 202: Working, **REFUSED})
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
