"""Reading the ratings of a player, of a game's seats and of the leaderboard."""

from itertools import islice
from typing import NamedTuple

from django.db.models import QuerySet
from typing_extensions import TypedDict

from games import models
from games.engine import Game
from games.engine.modes import MODES
from games.engine.ratings import NEWCOMER, SETTLED, Glicko
from games.runtime.clock import as_datetime

# There is one rating for each of these modes.
RATED_MODES = sorted({mode.rating for mode in MODES.values() if mode.rating}, reverse=True)
ACTIVE_DAYS = 30
LEADERS = 50


class Rated(NamedTuple):
    player: models.Player
    mode: str
    glicko: Glicko
    games: int


class SeatRating(TypedDict):
    """`change` is null until the game has been rated, and if staff have voided it."""

    seat: int
    rating: int
    provisional: bool
    change: int | None


def leaders(mode: str, now: float) -> list[Rated]:
    """Return the highest non-provisional ratings of accounts that have played recently."""
    rows = _candidates(now).filter(mode=mode)
    best = rows.select_related("player").order_by("-rating", "id").iterator(LEADERS * 2)
    rated = (Rated(row.player, mode, row.as_of(now), row.games) for row in best)
    # Deviation grows on idle days, so a rating may have become provisional since it was stored.
    return list(islice((each for each in rated if not each.glicko.provisional), LEADERS))


def has_leaders(now: float) -> bool:
    """Return whether anybody is on the leaderboard. Every page asks, so it skips sorting."""
    return any(not row.as_of(now).provisional for row in _candidates(now)[:LEADERS])


def _candidates(now: float) -> QuerySet[models.Rating]:
    return models.Rating.objects.filter(
        deviation__lte=SETTLED,
        played_at__gt=as_datetime(now - ACTIVE_DAYS * 24 * 60 * 60),
        player__banned=False,
        player__erased=False,
        player__demo=False,
    )


def ratings_of(player: models.Player, now: float) -> list[Rated]:
    rows = player.ratings.filter(games__gt=0).order_by("-mode")
    return [Rated(player, row.mode, row.as_of(now), row.games) for row in rows]


def seat_ratings(game: Game, now: float) -> list[SeatRating]:
    """Return each seat's rating after this game, or its current one if the game changed none."""
    if not game.options.rated:
        return []
    players = [seat.person.id for seat in game.seats]
    rows = models.Rating.objects.filter(player__in=players, mode=game.mode.rating or "")
    shown = {row.player_id: row.as_of(now) for row in rows}
    points = {}
    for change in models.RatingChange.objects.filter(game=game.id, voided=False):
        shown[change.player_id] = Glicko(change.after, change.deviation_after)
        points[change.player_id] = change.points
    return [
        {
            "seat": seat,
            "rating": round(shown.get(player, NEWCOMER).rating),
            "provisional": shown.get(player, NEWCOMER).provisional,
            "change": points.get(player),
        }
        for seat, player in enumerate(players)
        if not game.seats[seat].person.deleted
    ]
