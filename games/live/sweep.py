"""Reviewing games on small boards as they end, for statistics and so that nobody has to wait."""

import asyncio
from collections import deque
from contextlib import suppress
from typing import Any

from games import store
from games.actions.changes import games_changed
from games.analysis.reviews import is_small, small_boards
from games.engine import Game, Refusal
from games.live import database
from games.queries.reviews import lacks_review, unreviewed_since
from games.runtime import clock

PAUSE = 0.25
BACKLOG = 10_000
LOOK_BACK = 7 * 24 * 60 * 60
# When games change this many times within as many seconds, play needs the processor more.
RUSH, RUSH_SECONDS = 300, 2


class Sweep:
    """Each process reviews the games that it ended, and at its start any that were missed."""

    def __init__(self) -> None:
        self._backlog: deque[str] = deque(maxlen=BACKLOG)
        self._changes: deque[float] = deque(maxlen=RUSH)
        self._looked_back = False

    def notice(self, games: list[Game], **_: Any) -> None:
        """Receives `games_changed`, on whichever thread made the change."""
        self._changes.extend([clock.now()] * len(games))
        for game in games:
            if game.ended and game.rounds and is_small(game.options.rules):
                self._backlog.append(game.id)

    def next_game(self, now: float) -> str | None:
        """The newest first, since its players are the likeliest to look."""
        rush = len(self._changes) == RUSH and now - self._changes[0] < RUSH_SECONDS
        return self._backlog.pop() if self._backlog and not rush else None

    async def review_one(self) -> None:
        if not self._looked_back:
            self._backlog.extendleft(await database.read(_missed, clock.now()))
            self._looked_back = True
        game_id = None if small_boards.in_hand else self.next_game(clock.now())
        if game_id and (game := await database.read(_unreviewed, game_id)):
            # The desk logs a failure, and whoever opens the review has it tried again.
            with suppress(Refusal):
                await asyncio.wrap_future(small_boards.begin(game))


def listening() -> Sweep:
    sweep = Sweep()
    games_changed.connect(sweep.notice, weak=False)
    return sweep


def _missed(now: float) -> list[str]:
    games = unreviewed_since(now - LOOK_BACK, BACKLOG // 10)
    return [game_id for game_id, rules in games if is_small(rules)]


def _unreviewed(game_id: str) -> Game | None:
    return store.load_one(game_id) if lacks_review(game_id) else None
