"""Keeps the rate limits' counts in this process, for a site without Redis or cut off from it.

The `MemoryStorage` of `limits` is not safe between threads: it loses counts, and sometimes raises.
"""

import math
import time
from dataclasses import dataclass
from threading import Lock

from cachetools import TLRUCache
from limits.storage import Storage


@dataclass
class _Window:
    ends: float
    count: int = 0


class LocalCounts(Storage):
    base_exceptions = ()

    def __init__(self) -> None:
        super().__init__()
        self._lock = Lock()
        # A window is dropped only when it ends, or a flood of new callers could wipe out a count.
        self._windows: TLRUCache[str, _Window] = TLRUCache(
            math.inf, ttu=lambda _key, window, _now: window.ends, timer=lambda: time.time()
        )

    def incr(self, key: str, expiry: int, amount: int = 1) -> int:
        with self._lock:
            window = self._windows.setdefault(key, _Window(time.time() + expiry))
            window.count += amount
            return window.count

    def get(self, key: str) -> int:
        return self._window(key).count

    def get_expiry(self, key: str) -> float:
        return self._window(key).ends

    def clear(self, key: str) -> None:
        with self._lock:
            self._windows.pop(key, None)

    def reset(self) -> None:
        with self._lock:
            self._windows.clear()

    def check(self) -> bool:
        return True

    def _window(self, key: str) -> _Window:
        with self._lock:
            return self._windows.get(key) or _Window(time.time())
