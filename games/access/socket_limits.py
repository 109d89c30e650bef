"""Limits on sockets. They protect this process's time and memory, so each process counts alone."""

import time
from collections import Counter

from django.conf import settings

from games.access import limits
from games.engine.refusals import RateLimited

_sockets: Counter[str] = Counter()


class Flood(Exception):
    """A socket went on sending after it was told to slow down."""


class FrameAllowance:
    """A token bucket for frames. Refused frames add debt, and too much debt raises `Flood`."""

    __slots__ = ("_at", "_left")

    def __init__(self) -> None:
        self._left, self._at = float(limits.FRAMES_AT_ONCE), time.monotonic()

    def spend(self, now: float) -> None:
        earned = (now - self._at) * limits.FRAMES_PER_SECOND
        self._left, self._at = min(self._left + earned, limits.FRAMES_AT_ONCE) - 1, now
        if self._left < -limits.FRAMES_AT_ONCE:
            raise Flood
        if self._left < 0:
            raise RateLimited(
                "Too many messages: %(most)s a second at most.", most=limits.FRAMES_PER_SECOND
            )


def count_in(key: str) -> None:
    """Count a socket of a player or an address until `count_out`, or refuse one too many."""
    shared = isinstance(key, limits.Address)
    most = limits.SOCKETS_PER_ADDRESS if shared else limits.SOCKETS_PER_PLAYER
    if settings.RATE_LIMITS and _sockets[key] >= most:
        raise RateLimited(
            "Too many open connections: the limit is %(most)s. Close some tabs.", most=most
        )
    _sockets[key] += 1


def count_out(key: str) -> None:
    _sockets[key] -= 1
    if not _sockets[key]:
        del _sockets[key]
