"""Putting a process to sleep while nobody is there and nothing is due."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress

from games.actions import downtime
from games.runtime import clock, database, outages
from games.runtime.activity import activity

# Given the time, it reads when some work is next due, if ever.
DueTime = Callable[[float], float | None]

# Seconds between looks at the time. No timer would notice a laptop's sleep or a changed clock.
TICK = 1
# Seconds until the due times are read again, since a management command tells nobody of its work.
LONGEST_SLEEP = 60


async def sleep_if_idle(due_times: Sequence[DueTime]) -> None:
    """Returns awake."""
    try:
        while activity.is_idle and not outages.is_any_away():
            now = clock.now()
            due = await database.read(_earliest, due_times, now)
            if due <= now or not activity.is_idle:
                return
            activity.awake.clear()
            if not await _sleep_until(due):
                activity.wake()
    finally:
        activity.awake.set()


def _earliest(due_times: Sequence[DueTime], now: float) -> float:
    times = (due_time(now) for due_time in due_times)
    return min([now + LONGEST_SLEEP, *(at for at in times if at is not None)])


async def _sleep_until(due: float) -> bool:
    """Returns whether it slept undisturbed."""
    while downtime.note_sleep(now := clock.now()) and not activity.awake.is_set():
        if now >= due:
            return True
        with suppress(TimeoutError):
            async with asyncio.timeout(min(TICK, due - now)):
                await activity.awake.wait()
    return False
