"""Whether this process is taking so many commands that other work should wait."""

from collections import deque

# The load is high when this many commands arrive within this many seconds.
COMMANDS, SECONDS = 60, 0.4


class Load:
    def __init__(self) -> None:
        self._latest: deque[float] = deque(maxlen=COMMANDS)

    def note_commands(self, count: int, now: float) -> None:
        self._latest.extend([now] * count)

    def is_high(self, now: float) -> bool:
        return len(self._latest) == COMMANDS and abs(now - self._latest[0]) < SECONDS


load = Load()
