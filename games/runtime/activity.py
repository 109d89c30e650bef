"""Whether this process has anything to do. While it has not, its background steps run seldom."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager

# Seconds for the steps to finish with whoever was last here.
LINGER = 3
# Seconds between the runs of each step while the process is idle.
IDLE_POLL = 10


class Activity:
    """For the event loop's thread only."""

    def __init__(self) -> None:
        self.awake = asyncio.Event()
        self._connections = 0
        self._busy_until = 0.0
        self._polled_at = 0.0

    def wake(self) -> None:
        """Run the steps at their full pace for a while. A step calls this when it finds work."""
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

    def pace(self, now: float) -> None:
        """Call it every second. It holds the steps of an idle process, and lets them poll."""
        if self._connections or time.monotonic() < self._busy_until:
            return
        if self.awake.is_set():
            self._polled_at = 0.0
        elif abs(now - self._polled_at) >= IDLE_POLL:
            self._polled_at = now
            # Each step that is waiting runs once, although the event is cleared straight away.
            self.awake.set()
        self.awake.clear()


activity = Activity()
