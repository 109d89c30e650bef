"""Every change to a game goes through here: it is locked, changed, stored and then announced."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from django.db import transaction

from games import features, store
from games.engine import Game, settle
from games.engine.downtime import give_back
from games.engine.timers import wakes_at
from games.features import Actors, Changes
from games.runtime.randomness import RNG
from games.store import clubs, downtime, stranded
from games.store.announcing import Update, updates


class LockedGames:
    """The games that one transaction holds."""

    def __init__(self, ids: Iterable[str], now: float, wait: bool, total_downtime: float) -> None:
        self.now, self._wait, self._downtime = now, wait, total_downtime
        self._stored = store.lock(ids, wait=wait)
        self._current = dict(self._stored)
        # This holds the (game id, player id) of each command. Nobody is notified of their own move.
        self.actors: set[tuple[str, str]] = set()

    def __iter__(self) -> Iterator[Game]:
        """Iterate over the requested games that exist and could be locked."""
        return map(self.get, list(self._stored))

    def get(self, game_id: str) -> Game:
        """Return the locked game, with downtime added to its clocks and deadlines settled."""
        if game_id not in self._current:
            self._stored |= store.lock([game_id], wait=self._wait)
            if game_id not in self._stored:
                raise store.why_missing(game_id)
            self._current[game_id] = self._stored[game_id]
        game = give_back(self._current[game_id], self._downtime)
        if (due := wakes_at(game)) is not None and due <= self.now:
            game = stranded.give_time_back(game, self.now)
        return self.put(settle(game, self.now, RNG))

    def put(self, game: Game) -> Game:
        """Keep this version of the game, or refuse it if it lets an outsider into a club's game."""
        clubs.check_newcomers(self._current.get(game.id), game)
        if game.id not in self._stored and game.downtime != self._downtime:
            # A new game is owed none of the downtime that came before it.
            game = replace(game, downtime=self._downtime)
        self._current[game.id] = game
        return game

    def changes(self) -> list[tuple[Game | None, Game]]:
        pairs = ((self._stored.get(game.id), game) for game in self._current.values())
        return [(old, new) for old, new in pairs if new is not old]


@contextmanager
def lock_games(ids: Iterable[str], now: float, *, wait: bool = True) -> Iterator[LockedGames]:
    """Lock games, and store those passed to `put` when the block ends without an exception.

    Without `wait`, getting a game that another transaction has locked raises `store.Busy`.
    """
    total_downtime = downtime.catch_up(now)
    with transaction.atomic():
        locked = LockedGames(ids, now, wait, total_downtime)
        yield locked
        if changes := locked.changes():
            store.save(changes)
            _tell_features(changes, locked.actors, now)
            updates.send([Update("game", new.id, new.version, new, old) for old, new in changes])


def _tell_features(changes: Changes, actors: Actors, now: float) -> None:
    if ended := [new for old, new in changes if new.ended and not (old and old.ended)]:
        for feature in features.installed():
            feature.at_games_end(ended, now)
    for feature in features.installed():
        feature.at_games_change(changes, actors, now)


class Started(NamedTuple):
    game: Game
    fresh: bool
