"""The queue in which one process's threads wait for SQLite's single write lock.

SQLite has no queue. A writer that finds the lock taken sleeps and tries again, for up to 100 ms at
a time, so a stream of short writes can keep a guess out for seconds.
"""

import threading
from collections import deque


class WriteQueue:
    """A lock that is handed on in order of arrival, except that an urgent thread goes first."""

    def __init__(self) -> None:
        self._guard = threading.Lock()
        self._taken = False
        self._waiting: deque[threading.Event] = deque()

    def __len__(self) -> int:
        return len(self._waiting)

    def acquire(self, timeout: float, *, urgent: bool) -> bool:
        """Wait for the lock. Return False if it has not come within `timeout` seconds."""
        with self._guard:
            if not self._taken:
                self._taken = True
                return True
            turn = threading.Event()
            self._waiting.insert(0 if urgent else len(self._waiting), turn)
        turn.wait(timeout)
        with self._guard:
            if not turn.is_set():
                self._waiting.remove(turn)
            return turn.is_set()

    def release(self) -> None:
        with self._guard:
            if self._waiting:
                self._waiting.popleft().set()
            else:
                self._taken = False
