"""Making, finding, reading and playing games."""

from dataclasses import asdict
from typing import Any, Literal, get_args

from django.http import HttpRequest
from ninja import Query, Router, Status
from pydantic import TypeAdapter

from games.access import limits, wire
from games.actions import attendance, matchmaking, play, reading
from games.api.callers import actor, known, reader, reader_id
from games.api.errors import REFUSED, StrictBody
from games.engine import PRESETS, Command, Rematch, State, Viewer, choose_options, view
from games.engine.options import Mode, Ranking, Role, Visibility
from games.engine.state import Level
from games.queries import lists
from games.runtime import clock

router = Router(tags=["games"])


class BoardOptions(StrictBody):
    pegs: int = 4
    colours: int = 6
    rows: int = 12
    repeats: bool = True


class NewGame(BoardOptions):
    """`rounds`, `seats` and `listed` default by mode. With `bot`, bots take the other seats."""

    mode: Mode
    rounds: int | None = None
    seats: int | None = None
    role: Role = "maker"
    ranking: Ranking = "fewest"
    boards: Visibility = "feedback"
    clock: int | None = None
    listed: bool | None = None
    lobby: bool = False
    rated: bool = False
    bot: Level | None = None


class QuickMatch(StrictBody):
    preset: Literal["classic", "kids", "eight", "super", "bulls"] = "classic"
    mode: Literal["race", "duel"] = "race"
    rated: bool = False


def _command_body() -> dict[str, Any]:
    schemas = [TypeAdapter(command).json_schema() for command in get_args(Command)]
    one_of = [{**schema, "required": ["type", *schema.get("required", [])]} for schema in schemas]
    content = {"application/json": {"schema": {"oneOf": one_of}}}
    return {"requestBody": {"required": True, "content": content}}


@router.post("/games", response={201: State, **REFUSED})
def create_game(request: HttpRequest, body: NewGame) -> Status[State]:
    """Make a game. The caller has seat 0."""
    options = choose_options(**body.model_dump(exclude={"bot"}))
    player, now = actor(request), clock.now()
    limits.spend_game(player.id)
    game = play.create_game(player.person, options, now, body.bot)
    return Status(201, view(game, Viewer(player.id), now))


@router.get("/games", response={200: lists.Page, **REFUSED})
def list_games(
    request: HttpRequest, list: Query[lists.ListName] = "live", cursor: Query[str | None] = None
) -> lists.Page:
    """Newest first. Pass `next_cursor` back as `cursor`."""
    player = known(request).id if list == "mine" else reader_id(request)
    return lists.page_of(list, player, cursor, clock.now())


@router.get("/games/{game_id}", response={200: State, **REFUSED})
def read_game(request: HttpRequest, game_id: str) -> State:
    """The game as the caller may see it."""
    return reading.state_for(game_id, reader(request))


@router.post(
    "/games/{game_id}/commands", response={200: State, **REFUSED}, openapi_extra=_command_body()
)
def send_command(request: HttpRequest, game_id: str) -> State:
    """Answers with the state after the command, once that is stored."""
    player = actor(request)
    command, now = wire.parse(wire.COMMAND, request.body), clock.now()
    limits.spend("commands", player.id)
    if isinstance(command, Rematch):
        limits.spend("games", player.id)
    game = play.perform(play.Move(game_id, player.person, command), now)
    attendance.note_request(game, player.id, now)
    return view(game, Viewer(player.id), now)


@router.post("/quick-match", response={200: State, **REFUSED})
def quick_match(request: HttpRequest, body: QuickMatch = QuickMatch()) -> State:  # noqa: B008
    """Take a seat beside someone who wants the same game, or wait for one. `resign` cancels."""
    board = asdict(PRESETS[body.preset])
    options = choose_options(body.mode, **board, role="random", lobby=True, rated=body.rated)
    player, now = actor(request), clock.now()
    limits.spend_game(player.id)
    return view(matchmaking.quick_match(player.person, options, now), Viewer(player.id), now)
