"""Waiting for a worker's answer. This blocks, so it must not be called from the event loop."""

import logging
from collections.abc import Callable
from typing import TypeVar

from games.engine.refusals import Unavailable
from games.runtime import database
from games.workers import pools

logger = logging.getLogger(__name__)

T = TypeVar("T")


def ask(job: Callable[[], T], pool: pools.Pool, owner: str = "") -> T:
    if not pool.has_room_for(owner):
        raise Unavailable("The solver is busy. Try again in a moment.")
    try:
        # The connection is released first, or waiting requests could use up the pool and stop play.
        database.release()
        return pool.run(job, owner)
    except Exception as error:
        is_ours = not isinstance(error, pools.WorkerLost)
        logger.error("The solver failed: %s", error, exc_info=is_ours)
        raise Unavailable("The solver could not work that out just now. Try again.") from error
