"""Reaching the database from the event loop."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from django.db import connection

from games.runtime.transactions import retried

P = ParamSpec("P")
T = TypeVar("T")

_writer = ThreadPoolExecutor(1, "writer")
_readers = ThreadPoolExecutor(2, "reader")
_background = ThreadPoolExecutor(3, "background")


async def read(query: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    return await _run(_readers, lambda: query(*args, **kwargs))


async def write(action: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Run a write on the thread that stores guesses. Waiting for a lock here would delay them."""
    return await _run(_writer, lambda: action(*args, **kwargs))


async def write_aside(action: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Run a write that may wait for a lock. On SQLite, all writes share the writer thread."""
    threads = _writer if connection.vendor == "sqlite" else _background
    return await _run(threads, lambda: retried(action)(*args, **kwargs))


def stores_guesses() -> bool:
    return threading.current_thread().name.startswith("writer")


def release() -> None:
    """Return a PostgreSQL connection to its pool. SQLite's stays open, as reopening is slow."""
    if connection.vendor != "sqlite" and not connection.in_atomic_block:
        connection.close()


def checkpoint() -> None:
    """Copy SQLite's log into its file now, unless somebody is writing. PostgreSQL needs no help."""
    if connection.vendor == "sqlite":
        connection.checkpoint()  # type: ignore[attr-defined]


def _run(threads: ThreadPoolExecutor, work: Callable[[], T]) -> "asyncio.Future[T]":
    def job() -> T:
        try:
            return work()
        finally:
            release()

    return asyncio.get_running_loop().run_in_executor(threads, job)
