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

# A turn is retried after this many seconds: SOON after a refusal, LATER after an error.
SOON, LATER = 1, 15


def thought(game: Game, turn: Turn, now: float) -> Callable[[], str]:
    """Return the worker task that picks the bot's code, given only what the bot's seat may see."""
    bot, rules = game.seats[turn.seat].person, game.options.rules
    assert bot.bot is not None
    if turn.row == 0:
        return partial(draw_code, rules, Random(bots.seed_of(turn)))
    boards = view(game, Viewer(bot.id), now)["rounds"][-1]["boards"]
    if turn.answers:
        (made,) = boards
        held, guess, history = made["secret"], made["pending"], tasks.history_of(made)
        assert held is not None and guess is not None
        return partial(tasks.bot_answer, rules, history, guess, held, bot.bot, bots.seed_of(turn))
    (own,) = (board for board in boards if board["seat"] == turn.seat)
    return partial(tasks.bot_guess, rules, tasks.history_of(own), bot.bot, bots.seed_of(turn))


class Bots:
    """Runs one asyncio task for each pending bot turn in the games that this process claimed."""

    def __init__(self) -> None:
        self._turns: dict[Turn, tuple[asyncio.Task[None], asyncio.Event]] = {}
        # Bots wait here rather than in the worker pool, where hints would queue behind them all.
        self._thinking = {
            pool: asyncio.Semaphore(pool.size) for pool in (pools.play, pools.large_play)
        }
        # Each host's bots queue one at a time, so that one host cannot hold up everyone else.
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
                self._turns[turn] = asyncio.create_task(self._play_turn(game, turn, due)), due
            if due_at <= now:
                self._turns[turn][1].set()

    async def _play_turn(self, game: Game, turn: Turn, due: asyncio.Event) -> None:
        """Retry the turn until its move is stored. `take_turns` cancels this if the turn lapses."""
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
        host, pool = game.seats[game.host or 0].person.id, pools.play_pool(game.options.rules)
        async with self._hosts.setdefault(host, asyncio.Lock()), self._thinking[pool]:
            return await asyncio.wrap_future(pool.submit(thought(game, turn, clock.now())))
