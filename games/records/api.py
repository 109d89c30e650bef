"""API routes for the daily code, challenges, and the ratings of a game's players."""

from datetime import date

from django.http import HttpRequest
from ninja import Query, Status
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from games.access import limits
from games.engine import Rules, State, Viewer, parse_code, view
from games.inbox.actions import items
from games.models import Player, SharedCode
from games.play.actions.reading import read_game
from games.play.limits import spend_game
from games.records.actions import challenges
from games.records.queries.challenges import ChallengeView, find_challenge, game_of, view_challenge
from games.records.queries.ratings import SeatRating, seat_ratings
from games.runtime import clock
from games.web.bodies import BoardOptions
from games.web.callers import actor, reader_id
from games.web.errors import REFUSED
from games.web.openapi import Routes
from games.web.paging import LAST_PAGE

ratings_router = Routes("ratings", tags=["games"])
shared_router = Routes("shared", tags=["daily code and challenges"])
_ATTEMPTED = {200: State, 201: State, **REFUSED}


class Daily(BaseModel):
    """`day` must be the current date somewhere on Earth. It defaults to today in UTC."""

    day: date | None = None


class NewChallenge(BoardOptions):
    code: str


class Paging(BaseModel):
    page: int = Field(1, ge=1, le=LAST_PAGE)


class Created(TypedDict):
    id: str


@shared_router.post("/daily", response=_ATTEMPTED)
def play_daily(request: HttpRequest, body: Daily = Daily()) -> Status[State]:  # noqa: B008
    """Return the caller's one game on the day's code, with 201 if this request started it."""
    player, now = actor(request), clock.now()
    return _attempt(challenges.daily_code(now, body.day), player, now)


@shared_router.post("/challenges", response={201: Created, **REFUSED})
def set_challenge(request: HttpRequest, body: NewChallenge) -> Status[Created]:
    """Set a code that others can try for 30 days, at /c/{id}."""
    rules = Rules(**body.model_dump(exclude={"code"}))
    code = parse_code(body.code, rules)
    player = actor(request)
    limits.spend("challenges", player.id)
    limits.spend("challenges", limits.address_of(request))
    return Status(201, {"id": challenges.set_challenge(player.person, rules, code, clock.now()).id})


@shared_router.get("/challenges/{challenge_id}", response={200: ChallengeView, **REFUSED})
def read_challenge(request: HttpRequest, challenge_id: str, paging: Query[Paging]) -> ChallengeView:
    """Return the challenge as the caller may see it."""
    reader = reader_id(request)
    challenge = find_challenge(challenge_id, reader)
    if reader and reader == challenge.author_id:
        items.note_challenge_opened(challenge.id, reader)
    return view_challenge(challenge, reader, paging.page, clock.now())


@shared_router.post("/challenges/{challenge_id}/attempts", response=_ATTEMPTED)
def try_challenge(request: HttpRequest, challenge_id: str) -> Status[State]:
    """Return the caller's one game on this challenge, with 201 if this request started it."""
    challenge = find_challenge(challenge_id, reader_id(request))
    return _attempt(challenge, actor(request), clock.now())


def _attempt(code: SharedCode, player: Player, now: float) -> Status[State]:
    if game_of(code, player.id) is None:
        spend_game(player.id)
    game, fresh = challenges.attempt(code, player.person, now)
    return Status(201 if fresh else 200, view(game, Viewer(player.id), now))


class GameRatings(TypedDict):
    ratings: list[SeatRating]


@ratings_router.get("/games/{game_id}/ratings", response={200: GameRatings, **REFUSED})
def read_ratings(request: HttpRequest, game_id: str) -> GameRatings:
    """Return each seat's rating, and its change once finished. An unrated game has none."""
    now = clock.now()
    game, _ = read_game(game_id, reader_id(request), now)
    return {"ratings": seat_ratings(game, now)}
