"""Configuration problems that this process has found, for the log and the admin's health card."""

import logging
import time

logger = logging.getLogger(__name__)

PROXY, BACKUP, PROCESSES, KEY = "proxy", "backup", "processes", "key"
DAMAGE = "damage"
# Seconds between two lines in the log about the same cause.
REPEAT_AFTER = 10 * 60

# This maps (subject, cause) to the advice, its expiry time and the time it was last logged.
_found: dict[tuple[str, str], tuple[str, float, float]] = {}


def note(subject: str, advice: str, cause: str = "", lasts: float = 60 * 60) -> None:
    """Record a problem for `lasts` seconds. `advice` says what is wrong and what to do."""
    now = time.monotonic()
    logged = _found[subject, cause][2] if (subject, cause) in _found else None
    if logged is None or now - logged >= REPEAT_AFTER:
        logger.warning("%s", advice)
        logged = now
    _found[subject, cause] = advice, now + lasts, logged


def clear(subject: str) -> None:
    _found.pop((subject, ""), None)


def about(subject: str) -> list[str]:
    now = time.monotonic()
    found = list(_found.items())
    return [advice for (of, _), (advice, until, _) in found if of == subject and now < until]
