"""Bots' turns. A bot thinks at once and moves when due, so its timing gives nothing away."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from random import Random
from weakref import WeakValueDictionary

from games.engine import Game, Refusal, Viewer, draw_code, view
from games.engine.refusals import ServerError
from games.play.actions import bots
from games.play.actions.bots import Turn
from games.play.actions.queue import commands
from games.runtime import clock, database, process
from games.runtime.activity import activity
from games.workers import pools, tasks

logger = logging.getLogger(__name__)

# Seconds before a turn is tried again: after a refusal, and after a fault.
SOON, LATER = 1, 15


def thought(game: Game, turn: Turn, now: float) -> Callable[[], str]:
    """The task that finds the bot's code. It holds nothing but what the bot's seat may see."""
    bot, rules = game.seats[turn.seat].person, game.options.rules
    assert bot.bot is not None
    if turn.row == 0:
        return partial(draw_code, rules, Random(bots.seed_of(turn)))
    boards = view(game, Viewer(bot.id), now)["rounds"][-1]["boards"]
    (own,) = (board for board in boards if board["seat"] == turn.seat)
    return partial(tasks.bot_guess, rules, tasks.history_of(own), bot.bot, bots.seed_of(turn))


class Bots:
    """One task for each turn that is owed in the games that this process has claimed."""

    def __init__(self) -> None:
        self._turns: dict[Turn, tuple[asyncio.Task[None], asyncio.Event]] = {}
        # Thoughts wait here and not in the pool, where hints would queue behind them all.
        self._thinking = asyncio.Semaphore(pools.play.size)
        # Each person has one thought at most in that queue, so people take turns.
        self._hosts: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def take_turns(self) -> None:
        owed, to_claim = await database.read(bots.owed_turns, process.NAME, clock.now())
        if owed or to_claim:
            activity.wake()
        if to_claim:
            await database.write_aside(bots.claim, to_claim, process.NAME, clock.now())
            owed, _ = await database.read(bots.owed_turns, process.NAME, clock.now())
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
                code = await self.think(game, turn)
                await due.wait()
                await commands.perform(bots.move(game, turn, code))
                return
            except Refusal as refusal:
                await asyncio.sleep(LATER if isinstance(refusal, ServerError) else SOON)
            except Exception as error:
                is_ours = not isinstance(error, pools.WorkerLost)
                failure = "The bot in seat %d of game %s failed: %s"
                logger.error(failure, turn.seat, game.id, error, exc_info=is_ours)
                await asyncio.sleep(LATER)

    async def think(self, game: Game, turn: Turn) -> str:
        host = game.seats[game.host or 0].person.id
        async with self._hosts.setdefault(host, asyncio.Lock()), self._thinking:
            return await asyncio.wrap_future(pools.play.submit(thought(game, turn, clock.now())))
