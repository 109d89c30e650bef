"""Whether this process has anything to do. While it has not, its background steps sleep."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager

# Seconds for the steps to finish with whoever was last here.
LINGER = 3


class Activity:
    """For the event loop's thread only."""

    def __init__(self) -> None:
        self.awake = asyncio.Event()
        self._connections = 0
        self._busy_until = 0.0

    def wake(self) -> None:
        self._busy_until = time.monotonic() + LINGER
        self.awake.set()

    @contextmanager
    def connection(self) -> Iterator[None]:
        """Stay awake for a request or a socket."""
        self._connections += 1
        self.wake()
        try:
            yield
        finally:
            self._connections -= 1
            self.wake()

    @property
    def is_idle(self) -> bool:
        return not self._connections and time.monotonic() >= self._busy_until


activity = Activity()
