"""Making, finding, reading and playing games."""

from dataclasses import asdict
from inspect import signature
from typing import Any, Literal

from django.http import HttpRequest
from ninja import Query, Status
from pydantic import create_model

from games.access import limits, wire
from games.engine import PRESETS, Command, State, Viewer, choose_options, view
from games.engine.refusals import BadRequest
from games.engine.state import Level
from games.play.actions import commands as play
from games.play.actions import invitations, matchmaking, presence, reading
from games.play.actions.queue import commands
from games.play.limits import spend_command, spend_game
from games.play.queries import lists
from games.play.queries.series import Series, series_of
from games.play.queries.viewers import viewer_of
from games.runtime import clock
from games.web.bodies import BoardOptions, StrictBody, command_body
from games.web.callers import actor, known, reader, reader_id
from games.web.errors import REFUSED
from games.web.openapi import Routes

router = Routes("games", tags=["games"])


# Every option, with its type and default, is an argument of `choose_options`.
_OPTIONS: dict[str, Any] = {
    name: (option.annotation, ... if option.default is option.empty else option.default)
    for name, option in signature(choose_options).parameters.items()
}
NewGame = create_model(
    "NewGame",
    __base__=BoardOptions,
    __doc__="`rounds`, `seats` and `listed` default by mode. "
    "With `bot`, bots take the other seats.",
    **_OPTIONS,
    bot=(Level | None, None),
    invite=(str | None, None),
)


class QuickMatch(StrictBody):
    preset: Literal["classic", "kids", "eight", "super", "bulls"] = "classic"
    mode: Literal["race", "duel", "swap", "chase"] = "race"
    rated: bool = False
    tiebreak: bool = False
    offer: str | None = None


@router.post("/games", response={200: State, 201: State, **REFUSED})
def create_game(request: HttpRequest, body: NewGame) -> Status[State]:
    """Create a game with the caller in seat 0, or return the pair's open invitation with 200."""
    asked = dict(body)
    bot, rival = asked.pop("bot"), asked.pop("invite")
    if bot and rival is not None:
        raise BadRequest("invite cannot be used with bot.")
    options = choose_options(**asked)
    player, now = actor(request), clock.now()
    spend_game(player.id)
    if rival is None:
        game, fresh = play.create_game(player.person, options, now, bot), True
    else:
        game, fresh = invitations.invite(player.person, options, rival, now)
    return Status(201 if fresh else 200, view(game, Viewer(player.id), now))


@router.get("/games", response={200: lists.Page, **REFUSED})
def list_games(
    request: HttpRequest, list: Query[lists.ListName] = "live", cursor: Query[str | None] = None
) -> lists.Page:
    """List games, newest first. For the next page, pass `next_cursor` back as `cursor`."""
    player = known(request).id if list == "mine" else reader_id(request)
    return lists.page_of(list, player, cursor, clock.now())


@router.get("/games/{game_id}", response={200: State, **REFUSED})
def read_game(
    request: HttpRequest, game_id: str, peek: Query[bool] = False, tv: Query[bool] = False
) -> State:
    """Return the game as the caller may see it. With `peek`, its result stays in their inbox.

    With `tv`, it has only what both the caller and a spectator may see, for a big screen.
    """
    return reading.state_for(game_id, reader(request), peek=peek, tv=tv)


@router.get("/games/{game_id}/series", response={200: Series, **REFUSED})
def read_series(request: HttpRequest, game_id: str) -> Series:
    """Return the latest game and the score of the series of rematches that includes this game."""
    player = reader_id(request)
    return series_of(reading.read_game(game_id, player, clock.now())[0], player)


@router.post(
    "/games/{game_id}/commands",
    response={200: State, **REFUSED},
    openapi_extra=command_body(Command),
)
def send_command(request: HttpRequest, game_id: str) -> State:
    """Carry out a command, and return the game's state once the command is stored."""
    player = actor(request)
    move = play.Move(game_id, player.person, wire.parse(wire.COMMAND, request.body))
    limits.spend("commands", player.id)
    spend_command(move)
    game, now = commands.perform_blocking(move), clock.now()
    presence.note_request(game, player.id, now)
    return view(game, viewer_of(game, player.id), now)


@router.post("/quick-match", response={200: State, **REFUSED})
def quick_match(request: HttpRequest, body: QuickMatch = QuickMatch()) -> State:  # noqa: B008
    """Take a seat beside someone who wants the same game, or wait for one. `resign` cancels."""
    board = asdict(PRESETS[body.preset])
    options = choose_options(
        body.mode, **board, role="random", lobby=True, rated=body.rated, tiebreak=body.tiebreak
    )
    player, now = actor(request), clock.now()
    spend_game(player.id)
    game = matchmaking.quick_match(player.person, options, now, body.offer)
    return view(game, viewer_of(game, player.id), now)
