"""The server's clock, and its times as the database stores them."""

import time
from datetime import UTC, datetime
from typing import overload


def now() -> float:
    """Unix seconds, to the millisecond. Call it as `clock.now()`, so that tests can move it."""
    return round(time.time(), 3)


def as_datetime(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


@overload
def as_seconds(moment: datetime) -> float: ...
@overload
def as_seconds(moment: datetime | None) -> float | None: ...
def as_seconds(moment: datetime | None) -> float | None:
    return None if moment is None else moment.timestamp()
