"""Reaching the database from the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from django.db import connection

from games.actions.play import Move, perform_all
from games.engine import Game, Refusal
from games.runtime import clock

P = ParamSpec("P")
T = TypeVar("T")

LARGEST_BATCH = 200
# Turns of the event loop between a frame's arrival and its command joining the queue.
TURNS_TO_ARRIVE = 3

_writer = ThreadPoolExecutor(1, "writer")
_readers = ThreadPoolExecutor(2, "reader")


async def read(query: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    return await _run(_readers, lambda: query(*args, **kwargs))


async def write(action: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    return await _run(_writer, lambda: action(*args, **kwargs))


def _run(threads: ThreadPoolExecutor, work: Callable[[], T]) -> "asyncio.Future[T]":
    def job() -> T:
        try:
            return work()
        finally:
            # A PostgreSQL connection goes back to its pool. Opening SQLite again is slow.
            if connection.vendor != "sqlite":
                connection.close()

    return asyncio.get_running_loop().run_in_executor(threads, job)


class CommandQueue:
    """Commands that arrive during one commit share the next, so a busy server syncs less often."""

    def __init__(self) -> None:
        self._waiting: list[tuple[Move, asyncio.Future[Game | Refusal]]] = []
        self._worker: asyncio.Task[None] | None = None

    async def perform(self, move: Move) -> Game:
        """Returns once the command is stored."""
        answer: asyncio.Future[Game | Refusal] = asyncio.get_running_loop().create_future()
        self._waiting.append((move, answer))
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        outcome = await answer
        if isinstance(outcome, Refusal):
            raise outcome
        return outcome

    async def _work(self) -> None:
        while self._waiting:
            await self._gather()
            batch, self._waiting = self._waiting[:LARGEST_BATCH], self._waiting[LARGEST_BATCH:]
            outcomes = await write(perform_all, [move for move, _ in batch], clock.now())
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
