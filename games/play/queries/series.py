"""The score of a series of rematches, and the players for whom a game keeps seats."""

from collections.abc import Collection

from django.db import connection
from typing_extensions import TypedDict

from games import models, store
from games.engine import Game, Person
from games.engine.points import series_wins
from games.engine.visibility import is_outside_club
from games.play.queries.viewers import viewer_of
from games.runtime.language import shown_name

# This finds the latest game in a chain of rematches, skipping an offer that was never taken.
_LATEST = """
    WITH RECURSIVE series (id, rematch_id, place) AS (
        SELECT id, rematch_id, 0 FROM games_game WHERE id = %s
        UNION ALL
        SELECT next.id, next.rematch_id, place + 1
        FROM games_game next JOIN series ON next.id = series.rematch_id
        WHERE (next.started_at IS NOT NULL OR next.ended_at IS NULL) AND place < 100000
    )
    SELECT id FROM series ORDER BY place DESC LIMIT 1
"""


class SeriesScore(TypedDict):
    player: str
    wins: int


class Series(TypedDict):
    """`latest` is the newest game, or standing offer, and `score` the games won up to it."""

    latest: str
    score: list[SeriesScore]


def series_of(game: Game, player: str | None = None) -> Series:
    with connection.cursor() as cursor:
        cursor.execute(_LATEST, [game.id])
        (latest_id,) = cursor.fetchone()
    latest = store.load([latest_id]).get(latest_id, game)
    seated = {seat.person.id: series_wins(latest, n) for n, seat in enumerate(latest.seats)}
    wins = {**latest.invited, **seated}
    shown = _shown_to(player, latest, wins)
    score = [SeriesScore(player=p if p in shown else "", wins=won) for p, won in wins.items()]
    return {"latest": latest.id, "score": score}


def _shown_to(player: str | None, game: Game, people: Collection[str]) -> Collection[str]:
    """Return those of a game's people whose ids and names this player may see."""
    if game.club is None or not is_outside_club(game, viewer_of(game, player)):
        return people
    return {seat.person.id for seat in game.seats if not seat.person.card_club}


def invited_names(game_id: str, viewer: str | None) -> dict[str, str]:
    """Return the invited players' names by id, since a state names only seated players."""
    game = store.load_one(game_id)
    invited = list(_shown_to(viewer, game, game.invited))
    people = (player.person for player in models.Player.objects.filter(id__in=invited))
    return {each.id: shown_name(each.name, each.bot) for each in people if not each.deleted}


def awaited_in(game_ids: list[str]) -> dict[str, list[Person]]:
    """Return the people for whom each game keeps a seat, by game id."""
    kept = {game_id: game.kept_for for game_id, game in store.load(game_ids).items()}
    players = models.Player.objects.in_bulk({key for keys in kept.values() for key in keys})
    return {
        game_id: [players[key].person for key in keys if key in players]
        for game_id, keys in kept.items()
    }
