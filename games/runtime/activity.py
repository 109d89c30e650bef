"""How busy this process is. Steps run less often while it is idle, and jobs wait under load."""

import asyncio
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

# The process stays awake for this many seconds after its last activity.
LINGER = 3
# Seconds between the runs of each step while the process is idle.
IDLE_POLL = 10
# The load is high when this many commands arrive within this many seconds.
COMMANDS, SECONDS = 60, 0.4


class Activity:
    """The awake or idle state of this process. Use it only from the event loop's thread."""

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
        """Pause the steps of an idle process, except for a periodic poll. Call it every second."""
        if self._connections or time.monotonic() < self._busy_until:
            return
        if self.awake.is_set():
            self._polled_at = 0.0
        elif abs(now - self._polled_at) >= IDLE_POLL:
            self._polled_at = now
            # Each step that is waiting runs once, although the event is cleared straight away.
            self.awake.set()
        self.awake.clear()


class Load:
    def __init__(self) -> None:
        self._latest: deque[float] = deque(maxlen=COMMANDS)

    def note_commands(self, count: int, now: float) -> None:
        self._latest.extend([now] * count)

    def is_high(self, now: float) -> bool:
        return len(self._latest) == COMMANDS and abs(now - self._latest[0]) < SECONDS


activity = Activity()
load = Load()
