"""Processes for the solver, so that its work never holds up a guess.

Each worker imports this module, so it knows nothing of Django.
"""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import Any, TypeVar

from games.engine import PRESETS, Rules
from games.workers.turns import Turns

T = TypeVar("T")

# Once this many jobs wait in a pool, it has room only for owners who have none waiting.
MOST_WAITING = 256


class Stopping(Exception):
    """The server is shutting down, and takes no more jobs."""


class WorkerLost(ChildProcessError):
    """A worker died during a job, and so did its replacement. It is logged without a traceback."""


class Pool:
    """Runs jobs, whose owners take turns. Workers start when first needed and die with the server.

    Each worker has a thread of its own, so a worker that is killed harms no other job.
    """

    def __init__(self, name: str, size: int, niceness: int) -> None:
        self.size = size
        self._niceness = niceness
        self._threads = ThreadPoolExecutor(size, name)
        self._own = threading.local()
        self._waiting: Turns[tuple[Callable[[], Any], Future[Any]]] = Turns()
        self._lock = threading.Lock()

    def submit(self, job: Callable[[], T], owner: str = "") -> Future[T]:
        """Queue a job. It must be picklable, such as a `partial` of a module-level function.

        Its owner is the player or address that it is for. Jobs with no owner count as one owner's.
        """
        answer: Future[T] = Future()
        with self._lock:
            _submit(self._threads, self._run_next)
            self._waiting.add(owner, (job, answer))
        return answer

    def run(self, job: Callable[[], T], owner: str = "") -> T:
        return self.submit(job, owner).result()

    def has_room_for(self, owner: str) -> bool:
        with self._lock:
            return owner not in self._waiting or len(self._waiting) < MOST_WAITING

    def _run_next(self) -> None:
        with self._lock:
            job, answer = self._waiting.take()
        if answer.set_running_or_notify_cancel():
            try:
                answer.set_result(self._run_with_retry(job))
            except BaseException as error:
                answer.set_exception(error)

    def _run_with_retry(self, job: Callable[[], T]) -> T:
        for _ in range(2):
            with suppress(BrokenProcessPool):
                return self._hand_over(job)
        raise WorkerLost("its process was stopped twice, perhaps for lack of memory")

    def _hand_over(self, job: Callable[[], T]) -> T:
        if not hasattr(self._own, "worker"):
            # A fork would inherit the server's sockets, and locks that its threads hold.
            spawn = multiprocessing.get_context("spawn")
            self._own.worker = ProcessPoolExecutor(1, spawn, _start_worker, (self._niceness,))
        try:
            return _submit(self._own.worker, job).result()
        except BrokenProcessPool:
            del self._own.worker
            raise


def _submit(executor: Executor, job: Callable[[], T]) -> Future[T]:
    try:
        return executor.submit(job)
    except RuntimeError as error:
        if "shutdown" in str(error):
            raise Stopping from error
        raise


def _start_worker(niceness: int) -> None:
    # Ctrl-C reaches every process of the terminal, but only the server should act on it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)


_SHARE = min(4, max(1, (os.cpu_count() or 1) // 2))

# Each kind of work has its own pools, so that none waits for another. A job cannot be interrupted,
# and a large board takes seconds where a small one takes milliseconds, so each size has its own.
# These serve bots, hints, insight and judging, which a player waits for in mid-game.
play = Pool("solver-play", _SHARE, niceness=1)
large_play = Pool("solver-large-play", _SHARE, niceness=4)
outlooks = Pool("solver-outlooks", _SHARE, niceness=3)
large_outlooks = Pool("solver-large-outlooks", _SHARE, niceness=6)
small_reviews = Pool("solver-small", 1, niceness=3)
large_reviews = Pool("solver-large", _SHARE, niceness=6)
# This pool makes a puzzle for a waiting player. Puzzles for later are made in `large_reviews`.
puzzles = Pool("solver-puzzles", 1, niceness=3)


def is_small(rules: Rules) -> bool:
    return rules.size <= PRESETS["classic"].size


def play_pool(rules: Rules) -> Pool:
    return play if is_small(rules) else large_play


def outlook_pool(rules: Rules) -> Pool:
    return outlooks if is_small(rules) else large_outlooks


def review_pool(rules: Rules) -> Pool:
    return small_reviews if is_small(rules) else large_reviews
