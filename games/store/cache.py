"""The last committed state of recently used games. Its version is checked at every use."""

import threading
from collections.abc import Iterable
from functools import partial

from cachetools import LRUCache
from django.db import transaction

from games.engine import Game
from games.engine.rows_added import RowsAdded, with_rows

_games: LRUCache[str, Game] = LRUCache(maxsize=4096)
_lock = threading.Lock()


def recall(versions: dict[str, int]) -> dict[str, Game]:
    with _lock:
        known = (_games.get(game_id) for game_id in versions)
        return {game.id: game for game in known if game and game.version == versions[game.id]}


def add_rows(game_id: str, added: RowsAdded) -> Game | None:
    """Apply rows that another process committed, if the game's previous version is cached."""
    before = recall({game_id: added.after}).get(game_id)
    if before is None:
        return None
    _keep([after := with_rows(before, added)])
    return after


def remember(games: Iterable[Game]) -> None:
    # Cache only after the commit, because a rolled-back version number may be reused.
    transaction.on_commit(partial(_keep, list(games)))


def _keep(games: list[Game]) -> None:
    with _lock:
        for game in games:
            # Ended games are not cached, because renaming a player does not change their version.
            if game.ended:
                _games.pop(game.id, None)
            else:
                _games[game.id] = game
