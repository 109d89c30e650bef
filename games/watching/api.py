"""The routes of a game's outlook and of its calls."""

from typing import Annotated

from django.http import HttpRequest
from ninja import Query
from pydantic import Field
from typing_extensions import TypedDict

from games.access import limits
from games.engine.calls import Call, Caller, RoundCalls, make_call
from games.engine.clubs import not_a_member
from games.engine.solver_shapes import Outlook
from games.engine.visibility import is_outside_club
from games.play.actions.reading import read_for_screen, read_game
from games.play.queries.viewers import load_for
from games.runtime import clock
from games.store import clubs
from games.watching import analysis as outlook
from games.watching.actions import calls
from games.watching.queries.calls import own_calls, results_of
from games.web.bodies import StrictBody
from games.web.callers import actor, reader_id
from games.web.errors import REFUSED
from games.web.openapi import Routes

router = Routes("solver", tags=["solver"])
calls_router = Routes("calls", tags=["games"])


class NewCall(StrictBody):
    round: int
    seat: int
    code: str


class CallView(TypedDict):
    """A call on the board of `seat`. `after` is how many guesses that board had at the time."""

    round: int
    seat: int
    code: str
    after: int


class Calls(TypedDict):
    """The caller's own id and calls. `table` and `rounds` count only the rounds that are over."""

    you: str | None
    yours: list[CallView]
    table: list[Caller]
    rounds: list[RoundCalls]


@router.get("/games/{game_id}/outlook", response={200: Outlook, **REFUSED})
def read_outlook(
    request: HttpRequest,
    game_id: str,
    round: int | None = None,
    course: bool = False,
    tv: bool = False,
) -> Outlook:
    """Return codes left and chances of solving, for others' boards that the caller fully sees."""
    player, now = reader_id(request), clock.now()
    asker = player or limits.address_of(request)
    limits.spend("outlooks", asker)
    read = read_for_screen if tv else read_game
    return outlook.outlook_of(*read(game_id, player, now), now, round, course=course, asker=asker)


@calls_router.post("/games/{game_id}/calls", response={200: CallView, **REFUSED})
def call_code(request: HttpRequest, game_id: str, body: NewCall) -> CallView:
    """Call a board's code as a spectator. Another code replaces the call, and the same is safe."""
    player = actor(request)
    limits.spend("calls", player.id)
    game = load_for(game_id, player.id)
    if not clubs.may_see(player.id, game.club):
        raise not_a_member()
    call = make_call(game, player.id, player.name, body.round, body.seat, body.code)
    return _view(calls.store((game.id, call)))


@calls_router.get("/games/{game_id}/calls", response={200: Calls, **REFUSED})
def read_calls(
    request: HttpRequest, game_id: str, top: Query[Annotated[int, Field(ge=0)] | None] = None
) -> Calls:
    """Return your calls, and every caller's points, best first. `top` shortens that table."""
    player = reader_id(request)
    limits.spend("call_results", player or limits.address_of(request))
    game, viewer = read_game(game_id, player, clock.now())
    table, rounds = ([], []) if is_outside_club(game, viewer) else results_of(game)
    yours = [_view(call) for call in own_calls(game, player)] if player else []
    return {
        "you": player if yours else None,
        "yours": yours,
        "table": table[:top],
        "rounds": rounds,
    }


def _view(call: Call) -> CallView:
    return {"round": call.round, "seat": call.seat, "code": call.code, "after": call.after}
