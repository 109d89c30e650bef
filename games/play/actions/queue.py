"""The queue that every command joins, from a socket, a request or a bot."""

import asyncio
import contextvars

from games import store
from games.engine import Game, Refusal
from games.play.actions import commands as play
from games.play.actions.commands import Move
from games.runtime import clock, database, process
from games.runtime.load import load
from games.runtime.outages import not_stored

LARGEST_BATCH = 200
# Turns of the event loop between a frame's arrival and its command joining the queue.
TURNS_TO_ARRIVE = 3
# Seconds before a command that the database has not answered is called unavailable.
TIMEOUT = 8
# Seconds between tries at a game that another transaction holds.
FIRST_PAUSE, LONGEST_PAUSE = 0.002, 0.25


class CommandQueue:
    """Commands that arrive during one commit share the next, so a busy server syncs less often."""

    def __init__(self) -> None:
        self._waiting: list[tuple[Move, asyncio.Future[Game | Refusal]]] = []
        self._worker: asyncio.Task[None] | None = None

    async def perform(self, move: Move) -> Game:
        """Returns once the command is stored."""
        try:
            async with asyncio.timeout(TIMEOUT):
                pause = FIRST_PAUSE
                # A held game waits out here, so that it holds up no other in its batch.
                while isinstance(outcome := await self._join(move), store.Busy):
                    await asyncio.sleep(pause)
                    pause = min(2 * pause, LONGEST_PAUSE)
        except TimeoutError:
            raise not_stored() from None
        if isinstance(outcome, Refusal):
            raise outcome
        return outcome

    def perform_blocking(self, move: Move) -> Game:
        """For a request's own thread."""
        if process.loop is None:
            return play.perform(move, clock.now())
        # Or enough waiting requests would leave the writer no connection.
        database.release()
        return asyncio.run_coroutine_threadsafe(self.perform(move), process.loop).result()

    def _join(self, move: Move) -> "asyncio.Future[Game | Refusal]":
        answer: asyncio.Future[Game | Refusal] = asyncio.get_running_loop().create_future()
        self._waiting.append((move, answer))
        if self._worker is None or self._worker.done():
            # Not in the context of the request that happened to come first.
            self._worker = asyncio.create_task(self._work(), context=contextvars.Context())
        return answer

    async def _work(self) -> None:
        while self._waiting:
            await self._gather()
            batch, self._waiting = self._waiting[:LARGEST_BATCH], self._waiting[LARGEST_BATCH:]
            moves, now = [move for move, _ in batch], clock.now()
            load.note_commands(len(moves), now)
            outcomes = await database.write(play.perform_all, moves, now, wait=False)
            for (_, answer), outcome in zip(batch, outcomes, strict=True):
                if not answer.cancelled():
                    answer.set_result(outcome)

    async def _gather(self) -> None:
        """Let the loop send what it has and read what has come, before the writer starts.

        Two busy threads hand Python's lock to and fro at every row and every frame.
        """
        counted = 0
        while counted < len(self._waiting) < LARGEST_BATCH:
            counted = len(self._waiting)
            for _ in range(TURNS_TO_ARRIVE):
                await asyncio.sleep(0)


commands = CommandQueue()
