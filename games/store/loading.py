"""Loading and locking consistent copies of games. Damaged games are recorded and left out."""

from collections.abc import Iterable

from django.db import connection, transaction

from games.engine import Game, Refusal
from games.engine.refusals import NotFound, ServerError, Unavailable
from games.models.fields import is_id
from games.store import cache, damage, rows, sql

# The value is arbitrary, but no other advisory lock in the database may use it.
_MATCHMAKING_LOCK = 0x4D4D514D


class Busy(Unavailable):
    """Another transaction holds the game."""


def versions(ids: Iterable[str]) -> dict[str, int]:
    return _versions(ids, "")


def load_one(game_id: str) -> Game:
    game = load([game_id]).get(game_id)
    if game is None:
        raise why_missing(game_id)
    return game


def why_missing(game_id: str) -> Refusal:
    if not versions([game_id]):
        return NotFound("There is no such game.")
    if game_id in damage.known:
        return ServerError("This game’s record is damaged. The site’s staff can see that.")
    return Busy("The server could not store that just now. Send it again.")


def load(ids: Iterable[str]) -> dict[str, Game]:
    """Return those of the games that exist, without blocking their players' moves."""
    stored = versions(ids)
    games = cache.recall(stored)
    read, flaws = rows.read(stored.keys() - games.keys())
    # A game that changed between the queries may be half old and half new.
    torn = {game_id for game_id, now in versions(read).items() if now != read[game_id].version}
    whole = {game_id: game for game_id, game in read.items() if game_id not in torn}
    cache.remember(whole.values())
    if doubtful := torn | flaws.keys():
        with transaction.atomic():
            whole |= lock(doubtful)
    return games | whole


def lock(ids: Iterable[str], *, wait: bool = True) -> dict[str, Game]:
    """Lock and return the games that exist. Without `wait`, skip those that are already locked."""
    locking = "ORDER BY id FOR NO KEY UPDATE" + ("" if wait else " SKIP LOCKED")
    stored = _versions(ids, locking if connection.features.has_select_for_update else "")
    games = cache.recall(stored)
    read, flaws = rows.read(stored.keys() - games.keys())
    for game_id, flaw in flaws.items():
        damage.record(game_id, flaw)
    return games | read


def lock_matchmaking() -> None:
    """Lock the quick-match queue for this transaction. SQLite has one writer, so needs no lock."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_MATCHMAKING_LOCK])


def _versions(ids: Iterable[str], locking: str) -> dict[str, int]:
    query = "SELECT id, version FROM games_game WHERE id IN ({ids}) " + locking
    return dict(sql.run(query, [game_id for game_id in ids if is_id(game_id)]))
