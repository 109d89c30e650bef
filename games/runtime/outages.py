"""Tracking outages of the database and Redis. The start and end of each are logged once."""

import logging

from django.db import InterfaceError, OperationalError
from redis import RedisError

from games.engine.refusals import Unavailable

logger = logging.getLogger(__name__)

DATABASE, REDIS = "The database", "Redis"
DATABASE_AWAY = (OperationalError, InterfaceError)
LOCK_NOT_AVAILABLE = "55P03"

# The background steps that are waiting for each server.
_waiting: dict[str, set[object]] = {DATABASE: set(), REDIS: set()}


def is_outage(error: BaseException) -> bool:
    """Return whether the error means that the database is down. A row lock's timeout does not."""
    held = getattr(error.__cause__, "sqlstate", None) == LOCK_NOT_AVAILABLE
    return isinstance(error, DATABASE_AWAY) and not held


def is_away(server: str) -> bool:
    return bool(_waiting[server])


def is_any_away() -> bool:
    return any(_waiting.values())


def note_failure(step: object, error: BaseException) -> bool:
    """Record a step's failure if an outage explains the error, and return whether one does."""
    if not isinstance(error, (*DATABASE_AWAY, RedisError)):
        return False
    server = REDIS if isinstance(error, RedisError) else DATABASE
    if not is_away(server):
        logger.error("%s is unavailable: %s", server, error)
    _waiting[server].add(step)
    return True


def note_success(step: object) -> None:
    for server, steps in _waiting.items():
        if step in steps:
            steps.remove(step)
            if not steps:
                logger.info("%s is back.", server)


def not_stored() -> Unavailable:
    return Unavailable("The server could not store that just now. Send it again.")
