"""The one way to change games: lock, change, store, and only then tell the world."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from random import SystemRandom

from django.db import transaction
from django.dispatch import Signal

from games import store
from games.actions import downtime, ratings
from games.engine import Game, settle
from games.engine.refusals import NotFound
from games.store.loading import NO_SUCH_GAME

RNG = SystemRandom()
# Sent after the commit, with `games`: the new state of each game that changed.
games_changed = Signal()


class LockedGames:
    """The games that one transaction holds."""

    def __init__(self, ids: Iterable[str], now: float) -> None:
        self.now = now
        self._stored = store.lock(ids)
        self._current = dict(self._stored)

    def get(self, game_id: str) -> Game:
        """The game, locked, with any overdue deadline carried out."""
        if game_id not in self._current:
            self._stored |= store.lock([game_id])
            if game_id not in self._stored:
                raise NotFound(NO_SUCH_GAME)
            self._current[game_id] = self._stored[game_id]
        return self.put(settle(self._current[game_id], self.now, RNG))

    def put(self, game: Game) -> Game:
        self._current[game.id] = game
        return game

    def changes(self) -> list[tuple[Game | None, Game]]:
        pairs = ((self._stored.get(game.id), game) for game in self._current.values())
        return [(old, new) for old, new in pairs if new is not old]


@contextmanager
def lock_games(ids: Iterable[str], now: float) -> Iterator[LockedGames]:
    """Whatever is `put` is stored on leaving the block; an exception stores nothing."""
    downtime.catch_up(now)
    with transaction.atomic():
        locked = LockedGames(ids, now)
        yield locked
        if changes := locked.changes():
            store.save(changes)
            ratings.rate_finished(changes)
            announce([new for _, new in changes])


def announce(games: list[Game]) -> None:
    transaction.on_commit(lambda: games_changed.send_robust(None, games=games))
