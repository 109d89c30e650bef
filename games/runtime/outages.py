"""Which of the servers that we depend on are away. Each outage is logged once, as is its end."""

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
    """Whether the database is away. Giving up on one row that another holds is not that."""
    held = getattr(error.__cause__, "sqlstate", None) == LOCK_NOT_AVAILABLE
    return isinstance(error, DATABASE_AWAY) and not held


def is_away(server: str) -> bool:
    return bool(_waiting[server])


def is_any_away() -> bool:
    return any(_waiting.values())


def note_failure(step: object, error: BaseException) -> bool:
    """Returns whether an outage explains the error."""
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
