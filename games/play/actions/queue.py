"""The queue that every command joins, from a socket, a request or a bot."""

import asyncio
import contextvars

from games import store
from games.engine import Game, Refusal
from games.play.actions import commands as play
from games.play.actions.commands import Move
from games.runtime import clock, database, process
from games.runtime.activity import load
from games.runtime.outages import not_stored

LARGEST_BATCH = 200
# A frame needs this many turns of the event loop to reach the queue as a command.
TURNS_TO_ARRIVE = 3
# A command is refused as unavailable if it has not been stored after this many seconds.
TIMEOUT = 8
# The pause between tries at a locked game doubles from the first to the longest, in seconds.
FIRST_PAUSE, LONGEST_PAUSE = 0.002, 0.25


class CommandQueue:
    """Stores commands in batches: those that arrive during one commit share the next."""

    def __init__(self) -> None:
        self._waiting: list[tuple[Move, asyncio.Future[Game | Refusal]]] = []
        self._worker: asyncio.Task[None] | None = None

    async def perform(self, move: Move) -> Game:
        """Queue a command, and return the game once the command is stored."""
        try:
            async with asyncio.timeout(TIMEOUT):
                pause = FIRST_PAUSE
                # The wait for a locked game is outside the batch, so it delays no other command.
                while isinstance(outcome := await self._join(move), store.Busy):
                    await asyncio.sleep(pause)
                    pause = min(2 * pause, LONGEST_PAUSE)
        except TimeoutError:
            raise not_stored() from None
        if isinstance(outcome, Refusal):
            raise outcome
        return outcome

    def perform_blocking(self, move: Move) -> Game:
        """Call `perform` from a request's thread, and wait for the result."""
        if process.loop is None:
            return play.perform(move, clock.now())
        # Waiting requests must release their connections, or the writer could be left with none.
        database.release()
        return asyncio.run_coroutine_threadsafe(self.perform(move), process.loop).result()

    def _join(self, move: Move) -> "asyncio.Future[Game | Refusal]":
        answer: asyncio.Future[Game | Refusal] = asyncio.get_running_loop().create_future()
        self._waiting.append((move, answer))
        if self._worker is None or self._worker.done():
            # The worker serves every request, so it must not inherit this request's context.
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
        """Let the event loop finish its pending reads and sends before the writer thread starts.

        If both ran at once, they would waste time passing the GIL back and forth.
        """
        counted = 0
        while counted < len(self._waiting) < LARGEST_BATCH:
            counted = len(self._waiting)
            for _ in range(TURNS_TO_ARRIVE):
                await asyncio.sleep(0)


commands = CommandQueue()
