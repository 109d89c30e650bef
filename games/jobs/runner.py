"""Running stored jobs. Each is claimed by one process, and the jobs' owners take turns."""

import asyncio
import logging
import threading
from contextlib import suppress
from itertools import count

from cachetools import LRUCache
from django.db import connection

from games import models
from games.features import job_kinds
from games.jobs import actions
from games.jobs.queries import due, kinds_due
from games.runtime import clock, database, outages, process
from games.runtime.activity import IDLE_POLL, activity, load
from games.workers.pools import Stopping

logger = logging.getLogger(__name__)

# Seconds between looks for jobs that other processes added, or that are backing off.
LOOK_EVERY = 0.5


class Runner:
    def __init__(self) -> None:
        self._running: dict[int, models.Job] = {}
        self._last_turn: LRUCache[tuple[str, str], int] = LRUCache(10_000)
        self._turns = count(1)
        self._woken = asyncio.Event()

    def wake(self, _: None = None) -> None:
        activity.wake()
        # Under high load, do not look for jobs now: most are reviews, which must wait anyway.
        if not load.is_high(clock.now()):
            self._woken.set()

    async def start_due(self) -> None:
        """Wait briefly for new jobs, then start as many due jobs as there is room for."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._woken.wait(), LOOK_EVERY)
        self._woken.clear()
        now = clock.now()
        # If a job is running or due soon, stay awake, to start jobs and renew claims on time.
        soon = await database.read(kinds_due, job_kinds(), now + IDLE_POLL)
        if not soon and not self._running:
            return
        activity.wake()
        free = [name for name in soon if self._has_room(name)]
        held = [name for name in free if job_kinds()[name].can_wait and load.is_high(now)]
        waiting = await database.read(due, set(free) - set(held), held, now)
        for job in self.in_turn(waiting):
            if self._may_start(job) and await database.write_aside(_claim, job):
                self._start(job)

    def in_turn(self, waiting: list[models.Job]) -> list[models.Job]:
        """Sort urgent jobs first, and then by which owner has waited longest for a turn."""
        return sorted(
            waiting, key=lambda job: (not job.urgent, self._last_turn.get((job.kind, job.owner), 0))
        )

    async def renew(self) -> None:
        if self._running:
            await database.write_aside(
                actions.renew, list(self._running), process.NAME, clock.now()
            )

    def _has_room(self, kind: str) -> bool:
        return sum(job.kind == kind for job in self._running.values()) < job_kinds()[kind].at_once

    def _may_start(self, job: models.Job) -> bool:
        """Return whether the job may start. An owner runs one job of each kind at a time.

        A job that can wait starts only when none of its kind runs, to leave room for an urgent one.
        """
        kinds = {other.kind for other in self._running.values()}
        if job_kinds()[job.kind].can_wait and not job.urgent and job.kind in kinds:
            return False
        holds_one = any(
            other.id == job.id or (job.owner and (other.kind, other.owner) == (job.kind, job.owner))
            for other in self._running.values()
        )
        return not holds_one and self._has_room(job.kind)

    def _start(self, job: models.Job) -> None:
        loop = asyncio.get_running_loop()
        self._running[job.id] = job
        self._last_turn[job.kind, job.owner] = next(self._turns)

        def work() -> None:
            try:
                # If the outcome cannot be stored, the claim lapses and the job runs again.
                with suppress(Stopping, *outages.DATABASE_AWAY):
                    run(job)
            finally:
                connection.close()
                with suppress(RuntimeError):
                    loop.call_soon_threadsafe(self._done, job)

        # The thread is a daemon, so that a stopping server never waits for a job.
        threading.Thread(target=work, name=f"job-{job.kind}", daemon=True).start()

    def _done(self, job: models.Job) -> None:
        del self._running[job.id]
        self._woken.set()


def _claim(job: models.Job) -> bool:
    return actions.claim(job, process.NAME, clock.now())


def run(job: models.Job) -> None:
    """Run a claimed job, and store its outcome."""
    try:
        job_kinds()[job.kind].run(job)
    except Stopping:
        raise
    except Exception as error:
        cause = f"{type(error).__name__}: {error}"
        # An outage needs no traceback, and a bug needs one only on the first attempt.
        ours = job.attempts == 1 and not isinstance(error, (OSError, *outages.DATABASE_AWAY))
        logger.error("%s failed on try %d: %s", job, job.attempts, cause, exc_info=ours)
        actions.back_off(job, cause, clock.now())
    else:
        actions.finish(job)
