"""Bots' turns. A bot thinks at once and moves when due, so its timing gives nothing away."""

import asyncio
import logging

from games.actions import bots
from games.actions.bots import Turn
from games.analysis import workers
from games.engine import Game, Refusal
from games.live import database
from games.runtime import clock

logger = logging.getLogger(__name__)

# Seconds before a turn is tried again: after a refusal, and after a fault.
SOON, LATER = 1, 15


class Bots:
    """One task for each turn that is owed. The database alone says which those are."""

    def __init__(self) -> None:
        self._turns: dict[Turn, tuple[asyncio.Task[None], asyncio.Event]] = {}
        # Thoughts wait here and not in the pool, where hints would queue behind them all.
        self._thinking = asyncio.Semaphore(workers.play.size)

    async def take_turns(self) -> None:
        owed = await database.read(bots.owed_turns)
        for turn in self._turns.keys() - owed.keys():
            self._turns.pop(turn)[0].cancel()
        now = clock.now()
        for turn, (game, due_at) in owed.items():
            if turn not in self._turns:
                due = asyncio.Event()
                self._turns[turn] = asyncio.create_task(self._persist(game, turn, due)), due
            if due_at <= now:
                self._turns[turn][1].set()

    async def _persist(self, game: Game, turn: Turn, due: asyncio.Event) -> None:
        """Try until the move is stored, or until it is no longer owed and this is cancelled."""
        while True:
            try:
                return await self._take(game, turn, due)
            except Refusal:
                await asyncio.sleep(SOON)
            except Exception:
                logger.exception("The bot in seat %d of game %s failed", turn.seat, game.id)
                await asyncio.sleep(LATER)

    async def _take(self, game: Game, turn: Turn, due: asyncio.Event) -> None:
        async with self._thinking:
            thought = bots.thought(game, turn, clock.now())
            code = await asyncio.wrap_future(workers.play.submit(thought))
        await due.wait()
        await database.commands.perform(bots.move(game, turn, code))
