"""The ratings of a game's players."""

from django.http import HttpRequest
from typing_extensions import TypedDict

from games.play.actions.reading import read_game
from games.records.queries.ratings import SeatRating, seat_ratings
from games.runtime import clock
from games.web.callers import reader_id
from games.web.errors import REFUSED
from games.web.openapi import Routes

router = Routes("ratings", tags=["games"])


class GameRatings(TypedDict):
    ratings: list[SeatRating]


@router.get("/games/{game_id}/ratings", response={200: GameRatings, **REFUSED})
def read_ratings(request: HttpRequest, game_id: str) -> GameRatings:
    """Return each seat's rating, and its change once finished. An unrated game has none."""
    now = clock.now()
    game, _ = read_game(game_id, reader_id(request), now)
    return {"ratings": seat_ratings(game, now)}
