"""The daily purge that MASTERMIND_KEEP_DAYS asks for, and the hourly clearing of expired rows."""

import asyncio
import time
from datetime import date, timedelta

from django.conf import settings

from games.keeping.actions import expiring
from games.keeping.actions.purging import Purge
from games.runtime import clock, database


class DailyPurge:
    """Purge once in each day in UTC. Several processes may do so at once, and share the work."""

    def __init__(self) -> None:
        self._done: date | None = None

    async def run_if_due(self) -> None:
        if settings.KEEP_DAYS is None:
            return
        before = clock.as_datetime(clock.now()).date() - timedelta(days=settings.KEEP_DAYS)
        if before == self._done:
            return
        purge = Purge(before, "MASTERMIND_KEEP_DAYS", clock.now)
        steps = purge.steps()
        while step := await database.read(lambda: next(steps, None)):
            started = time.monotonic()
            await database.write_aside(step)
            await asyncio.sleep(purge.rest(time.monotonic() - started))
        self._done = before


async def delete_all_expired() -> None:
    while await database.write_aside(expiring.delete_expired, clock.now()):
        await asyncio.sleep(0.1)
