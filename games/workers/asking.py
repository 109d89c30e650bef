"""Waiting for a worker's answer. This blocks, so it must not be called from the event loop."""

import logging
import threading
from collections.abc import Callable
from typing import TypeVar

from games.engine.refusals import Unavailable
from games.runtime import database
from games.workers import pools

logger = logging.getLogger(__name__)

T = TypeVar("T")

MOST_WAITING = 64
_places = threading.BoundedSemaphore(MOST_WAITING)


def ask(job: Callable[[], T], pool: pools.Pool = pools.play) -> T:
    if not _places.acquire(blocking=False):
        raise Unavailable("The solver is busy. Try again in a moment.")
    try:
        # The connection is released first, or waiting requests could use up the pool and stop play.
        database.release()
        return pool.run(job)
    except Exception as error:
        is_ours = not isinstance(error, pools.WorkerLost)
        logger.error("The solver failed: %s", error, exc_info=is_ours)
        raise Unavailable("The solver could not work that out just now. Try again.") from error
    finally:
        _places.release()
