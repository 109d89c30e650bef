"""The server's clock, and conversions to and from the times that the database stores."""

import time
from datetime import UTC, datetime
from typing import overload


def now() -> float:
    """Return Unix seconds, to the millisecond. Call it as `clock.now()` so tests can patch it."""
    return round(time.time(), 3)


def as_datetime(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


@overload
def as_seconds(moment: datetime) -> float: ...
@overload
def as_seconds(moment: datetime | None) -> float | None: ...
def as_seconds(moment: datetime | None) -> float | None:
    return None if moment is None else moment.timestamp()
