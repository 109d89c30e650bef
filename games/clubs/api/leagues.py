"""Starting a league, reading its table, and starting its matches."""

from datetime import date
from typing import Annotated, Any, Literal

from django.http import HttpRequest, HttpResponse
from ninja import Status
from pydantic import BeforeValidator, create_model
from pydantic_core import to_json
from typing_extensions import TypedDict

from games.access import limits
from games.clubs.actions import leagues
from games.clubs.limits.leagues import start_match
from games.clubs.queries.leagues import Entrants, closes_at, entrants_of, table_of
from games.clubs.queries.members import leadership
from games.engine import State, view
from games.engine.leagues import Cause, match_options
from games.engine.options import Mode, Pace
from games.models import League
from games.play.api.games import NewGame
from games.play.queries.viewers import viewer_of
from games.runtime import clock
from games.templatetags.names import name_of
from games.web.bodies import BoardOptions, StrictBody
from games.web.callers import actor, reader
from games.web.errors import REFUSED
from games.web.openapi import Routes

router = Routes("leagues", tags=["clubs"])


def _read_date(value: object) -> object:
    return date.fromisoformat(value) if isinstance(value, str) else value


_FIELDS: dict[str, Any] = {
    **{
        name: (option.annotation, option)
        for name, option in NewGame.model_fields.items()
        if name not in ("bot", "invite")
    },
    "name": (str, ...),
    "ends": (Annotated[date, BeforeValidator(_read_date)], ...),
    "pace": (Pace | None, None),
    "tiebreak": (bool, True),
}
NewLeague = create_model(
    "NewLeague",
    __base__=BoardOptions,
    __doc__="`ends` is the last date of play. The other fields are the options of every match.",
    **_FIELDS,
)


class LeagueRival(StrictBody):
    player: str


class LeagueId(TypedDict):
    id: str


class LeagueLine(TypedDict):
    """Players who are level on everything share a `place`."""

    player: str
    name: str
    place: int
    played: int
    won: int
    drawn: int
    lost: int
    points: int


class LeagueMatchView(TypedDict):
    """`players` and `score` begin with the challenger. `game` is null after a purge."""

    players: list[str]
    game: str | None
    status: Literal["open", "decided", "called_off"]
    winner: str | None
    score: list[int] | None
    cause: Cause | None


class LeagueState(TypedDict):
    """`closes_at` is when the date `ends` has ended everywhere."""

    id: str
    club: str
    name: str
    mode: Mode
    ends: date
    closes_at: float
    ended: bool
    table: list[LeagueLine]
    matches: list[LeagueMatchView]


@router.post("/clubs/{club_id}/leagues", response={201: LeagueId, **REFUSED})
def create_league(request: HttpRequest, club_id: str, body: NewLeague) -> Status[LeagueId]:
    """As a leader, start a league in which every member may play every other once."""
    player, asked = actor(request), dict(body)
    leadership(club_id, player)
    name, ends = asked.pop("name"), asked.pop("ends")
    options = match_options(**asked)
    limits.spend("clubs", player.id)
    league = leagues.start_league(club_id, player, name, ends, options, clock.now())
    return Status(201, LeagueId(id=league.id))


@router.get("/leagues/{league_id}", response={200: LeagueState, **REFUSED})
def read_league(request: HttpRequest, league_id: str) -> HttpResponse:
    """Return a league's table, best first, and its matches, to a member of its club."""
    league, _ = leagues.read_league(league_id, reader(request), clock.now())
    entrants = entrants_of(league)
    state: LeagueState = {
        "id": league.id,
        "club": league.club_id,
        "name": league.name,
        "mode": league.match_options.mode,
        "ends": league.ends,
        "closes_at": closes_at(league),
        "ended": league.ended_at is not None,
        "table": [
            {
                "player": line.player,
                "name": name_of(entrants.players[line.player]),
                "place": line.place,
                "played": line.played,
                "won": line.won,
                "drawn": line.drawn,
                "lost": line.lost,
                "points": line.points,
            }
            for line in table_of(league, entrants)
        ],
        "matches": _matches(league, entrants),
    }
    # Checking 19,900 matches against the schema would take longer than all the rest.
    return HttpResponse(to_json(state), content_type="application/json")


@router.post("/leagues/{league_id}/matches", response={200: State, 201: State, **REFUSED})
def start_league_match(request: HttpRequest, league_id: str, body: LeagueRival) -> Status[State]:
    """Invite `player` to their match with the caller (201), or return it if it exists (200)."""
    player, now = actor(request), clock.now()
    game, fresh = start_match(league_id, player, body.player, now)
    return Status(201 if fresh else 200, view(game, viewer_of(game, player.id), now))


def _matches(league: League, entrants: Entrants) -> list[LeagueMatchView]:
    columns = ("challenger", "rival", "game", "is_open", "outcome", "cause")
    rows: Any = league.matches.order_by("pk").values_list(
        *columns, "challenger_score", "rival_score"
    )
    return [
        {
            "players": [challenger, rival],
            "game": game,
            "status": "open" if is_open else "decided" if outcome else "called_off",
            "winner": {"challenger": challenger, "rival": rival}.get(outcome),
            "score": score if outcome else None,
            "cause": cause or None,
        }
        for challenger, rival, game, is_open, outcome, cause, *score in rows
        if entrants.may_meet(challenger, rival)
    ]
