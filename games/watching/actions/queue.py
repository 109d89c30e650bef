"""The queue that every call joins, so that a crowd's calls share a few commits."""

import asyncio
import contextvars

from games.engine import Refusal
from games.engine.calls import Call
from games.runtime import clock, database, process
from games.runtime.outages import not_stored
from games.watching.actions.calls import Wish, store_all

# SQLite stores guesses and calls on one thread. Small batches with a pause between them leave that
# thread free for guesses nearly all the time.
LARGEST_BATCH = 100
PAUSE = 0.01
TIMEOUT = 8


class CallQueue:
    def __init__(self) -> None:
        self._waiting: list[tuple[Wish, asyncio.Future[Call | Refusal]]] = []
        self._worker: asyncio.Task[None] | None = None

    def store(self, wish: Wish) -> Call:
        """Return the call once it is committed. This blocks, so use it from a request's thread."""
        if process.loop is None:
            (outcome,) = store_all([wish], clock.now())
        else:
            database.release()
            outcome = asyncio.run_coroutine_threadsafe(self._join(wish), process.loop).result()
        if isinstance(outcome, Refusal):
            raise outcome
        return outcome

    async def _join(self, wish: Wish) -> Call | Refusal:
        answer: asyncio.Future[Call | Refusal] = asyncio.get_running_loop().create_future()
        self._waiting.append((wish, answer))
        if self._worker is None or self._worker.done():
            # The worker serves every request, so it must not inherit this request's context.
            self._worker = asyncio.create_task(self._work(), context=contextvars.Context())
        try:
            return await asyncio.wait_for(answer, TIMEOUT)
        except TimeoutError:
            return not_stored()

    async def _work(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:LARGEST_BATCH], self._waiting[LARGEST_BATCH:]
            wishes = [wish for wish, _ in batch]
            try:
                outcomes = await database.write_aside(store_all, wishes, clock.now())
            except Exception as error:
                # Each request raises the error, and answers as it would have done by itself.
                for _, answer in batch:
                    if not answer.done():
                        answer.set_exception(error)
            else:
                for (_, answer), outcome in zip(batch, outcomes, strict=True):
                    if not answer.done():
                        answer.set_result(outcome)
            await asyncio.sleep(PAUSE)


calls = CallQueue()
