"""Running a step again and again, whatever goes wrong with it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from games.runtime import outages
from games.runtime.activity import activity

logger = logging.getLogger(__name__)


async def repeat(
    step: Callable[[], Awaitable[None]], pause: float, *, even_asleep: bool = False
) -> None:
    """Run a step until cancelled. A fault is logged once, and again only after a recovery."""
    fault = None
    while True:
        if not even_asleep:
            await activity.awake.wait()
        wait = pause
        try:
            await step()
        except (Exception, asyncio.CancelledError) as error:
            if (task := asyncio.current_task()) and task.cancelling():
                raise
            if outages.note_failure(step, error):
                # While the process is awake, its heartbeat finds out when the outage ends.
                activity.wake()
                wait = 1
            else:
                if type(error) is not fault:
                    logger.exception("The background step %s failed", step.__qualname__)
                fault, wait = type(error), max(pause, 1)
        else:
            fault = None
            outages.note_success(step)
        await asyncio.sleep(wait)
