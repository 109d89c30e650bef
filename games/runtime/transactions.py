"""Running a write again when PostgreSQL rolls it back to end a deadlock."""

import logging
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from django.db import OperationalError, connection, transaction

P = ParamSpec("P")
T = TypeVar("T")

logger = logging.getLogger(__name__)

DEADLOCK = "40P01"
TRIES = 3


def retried(write: Callable[P, T]) -> Callable[P, T]:
    """Decorate a function that opens its own transaction, so that it is retried after a deadlock.

    Inside another transaction it runs once. The outer one still holds the locks that caused the
    deadlock, so only the outer one can usefully start again.
    """

    @wraps(write)
    def run(*args: P.args, **kwargs: P.kwargs) -> T:
        for _ in range(0 if connection.in_atomic_block else TRIES - 1):
            try:
                return write(*args, **kwargs)
            except OperationalError as error:
                if getattr(error.__cause__, "sqlstate", None) != DEADLOCK:
                    raise
                logger.warning("A write lost a deadlock, and is run again: %s", error)
        return write(*args, **kwargs)

    return run


def atomic(write: Callable[P, T]) -> Callable[P, T]:
    """Run the whole function in a transaction, and run it again if that loses a deadlock."""
    return retried(transaction.atomic(write))
