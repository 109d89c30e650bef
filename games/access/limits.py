"""Rate and storage limits. Each is far above what a player, or a school of 1,000, needs."""

import hashlib
import logging
import math
import time
from collections import Counter
from collections.abc import Callable, Iterable
from contextvars import ContextVar
from functools import cache
from ipaddress import ip_network
from typing import NamedTuple, TypeVar

from django.conf import settings
from django.http import HttpRequest
from limits import RateLimitItem, parse
from limits.storage import RedisStorage
from limits.strategies import FixedWindowRateLimiter
from redis import RedisError

from games.access.local_counts import LocalCounts
from games.engine.refusals import RateLimited, Word
from games.runtime import disk, redis_link
from games.store import site

T = TypeVar("T")

logger = logging.getLogger(__name__)
# The limits on sockets protect this process's time and memory, so each process counts alone.
_sockets: Counter[str] = Counter()
_local_counters = FixedWindowRateLimiter(LocalCounts())


class Limit(NamedTuple):
    complaint: Word
    per_player: str
    per_address: str
    # Roughly the kilobytes that each use adds to the database.
    stores: int = 0


LIMITS = {
    "guests": Limit(Word("Too many new guests."), "300 per 10 minutes", "2000 per 10 minutes", 1),
    "games": Limit(Word("Too many new games."), "60 per minute", "600 per minute", 5),
    "commands": Limit(Word("Too many commands."), "1200 per minute", "36000 per minute"),
    "reviews": Limit(Word("Too many reviews."), "60 per minute", "600 per minute"),
    "hints": Limit(Word("Too many hints."), "120 per minute", "1200 per minute"),
    "puzzles": Limit(Word("Too many puzzles."), "1200 per minute", "12000 per minute", 1),
    "reruns": Limit(Word("Too many replays."), "600 per minute", "600 per minute"),
    "outlooks": Limit(Word("Too many outlooks."), "600 per minute", "12000 per minute"),
    "calls": Limit(Word("Too many calls."), "60 per minute", "12000 per minute", 1),
    "call_results": Limit(Word("Too many calls."), "600 per minute", "12000 per minute"),
    "sign_in": Limit(
        Word("Too many attempts to sign in."), "10 per 5 minutes", "1500 per 10 minutes"
    ),
    "sign_in_as": Limit(
        Word("Too many attempts to sign in."), "40 per 5 minutes", "40 per 5 minutes"
    ),
    "password_reset": Limit(Word("Too many password resets."), "5 per hour", "60 per hour"),
    "reports": Limit(Word("Too many reports."), "20 per hour", "200 per hour", 1),
    "challenges": Limit(Word("Too many new challenges."), "60 per hour", "1000 per hour", 1),
    "exports": Limit(Word("Too many downloads."), "20 per 10 minutes", "200 per 10 minutes"),
    "parties": Limit(Word("Too many new parties."), "60 per hour", "600 per hour", 5),
    "pins": Limit(
        Word("Too many wrong PINs. Use the party’s QR code or link, which need none."),
        "20 per 10 minutes",
        "600 per 10 minutes",
    ),
    "clubs": Limit(Word("Too many changes to clubs."), "300 per hour", "6000 per hour", 1),
    "club_lists": Limit(Word("Too many lists of names."), "120 per hour", "1200 per hour", 100),
    "cards": Limit(Word("Too many wrong codes."), "20 per 10 minutes", "1500 per 10 minutes"),
    "renames": Limit(Word("Too many changes of name."), "20 per 10 minutes", "600 per 10 minutes"),
}
# Kilobytes stored are limited per address, since making new guests evades any per-player limit.
STORED = "250000 per day"
SOCKETS_PER_PLAYER = 50
SOCKETS_PER_ADDRESS = 2000
FRAMES_PER_SECOND = 30
FRAMES_AT_ONCE = 120

# After Redis fails, it is not tried again for this many seconds.
_REDIS_RETRY_AFTER = 5
_redis_retry_at = 0.0


class Address(str):
    """A client's IP address as a rate-limit key. A whole school may share one."""


# The ASGI application sets this to the address of the request or socket being served.
caller: ContextVar[Address | None] = ContextVar("caller", default=None)


def address_of(request: HttpRequest) -> Address:
    return address(request.META.get("REMOTE_ADDR", ""))


def address(host: str) -> Address:
    """Return the rate-limit key of an IP address. An IPv6 /64 is one subscriber, so has one key."""
    return Address(ip_network((host, 64), strict=False) if ":" in host else host)


def spend(name: str, key: str, *, in_play: bool = False) -> None:
    """Count one use by a player (or any other single name) or an `Address`; refuse too many.

    Pass `in_play` if the use continues something already begun: a nearly full disk then allows it.
    """
    _use(name, key, counted=True)
    # Some uses are counted for both player and address, but storage must be charged only once.
    if settings.RATE_LIMITS and (name == "guests" or not isinstance(key, Address)):
        _spend_storage(LIMITS[name].stores, in_play)


def check(name: str, key: str) -> None:
    """Refuse if the allowance is used up, without using any."""
    _use(name, key, counted=False)


def look_up(name: str, callers: Iterable[str | None], find: Callable[[], T | None]) -> T | None:
    """Look up something that could be guessed, and count a miss against each of the callers.

    Past a limit, a right answer is refused too.
    """
    keys = [key for key in callers if key is not None]
    for key in keys:
        check(name, key)
    if (found := find()) is None:
        for key in keys:
            spend(name, key)
    return found


def _use(name: str, key: str, *, counted: bool) -> None:
    limit = LIMITS[name]
    if not settings.RATE_LIMITS:
        return
    rate = parse(limit.per_address if isinstance(key, Address) else limit.per_player)
    if wait := _count(rate, f"{name}/{_digest(key)}", cost=int(counted)):
        raise _refusal(limit.complaint, wait)


def _spend_storage(kilobytes: int, in_play: bool) -> None:
    if not kilobytes:
        return
    if not in_play and disk.is_short():
        logger.warning("The disk is nearly full, so nothing new can begin. Free some space.")
        raise RateLimited(
            "This site is short of disk space, so nothing new can begin. Tell its host.",
            retry_after=600,
        )
    if (at := caller.get()) and (wait := _count(parse(STORED), f"stored/{_digest(at)}", kilobytes)):
        raise _refusal(Word("Too much has come from your network today."), wait)


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()[:32]


def _count(rate: RateLimitItem, key: str, cost: int) -> int:
    """Count a use and return the seconds to wait. Without Redis, each process counts alone."""
    global _redis_retry_at
    if settings.REDIS_URL and time.monotonic() >= _redis_retry_at:
        try:
            return _hit(_redis_counters(settings.REDIS_URL), rate, f"{site.tag()}/{key}", cost)
        except RedisError:
            _redis_retry_at = time.monotonic() + _REDIS_RETRY_AFTER
    return _hit(_local_counters, rate, key, cost)


def _hit(counters: FixedWindowRateLimiter, rate: RateLimitItem, key: str, cost: int) -> int:
    if counters.hit(rate, key, cost=cost) if cost else counters.test(rate, key):
        return 0
    wait = max(1, math.ceil(counters.get_window_stats(rate, key).reset_time - time.time()))
    if wait > rate.get_expiry() + 1:
        # The clock has stepped back, and the window would last longer by as much.
        counters.clear(rate, key)
        return 0
    return wait


@cache
def _redis_counters(redis_url: str) -> FixedWindowRateLimiter:
    pool = redis_link.pool(redis_url)
    return FixedWindowRateLimiter(RedisStorage(redis_url, pool, key_prefix="mastermind"))


def _refusal(complaint: Word, wait: int) -> RateLimited:
    if wait < 90:
        return RateLimited(
            "%(complaint)s Try again in %(count)s second.",
            "%(complaint)s Try again in %(count)s seconds.",
            complaint=complaint,
            count=wait,
            retry_after=wait,
        )
    return RateLimited(
        "%(complaint)s Try again in %(count)s minute.",
        "%(complaint)s Try again in %(count)s minutes.",
        complaint=complaint,
        count=math.ceil(wait / 60),
        retry_after=wait,
    )


class Flood(Exception):
    """A socket went on sending after it was told to slow down."""


class FrameAllowance:
    """A token bucket for frames. Refused frames add debt, and too much debt raises `Flood`."""

    __slots__ = ("_at", "_left")

    def __init__(self) -> None:
        self._left, self._at = float(FRAMES_AT_ONCE), time.monotonic()

    def spend(self, now: float) -> None:
        earned = (now - self._at) * FRAMES_PER_SECOND
        self._left, self._at = min(self._left + earned, FRAMES_AT_ONCE) - 1, now
        if self._left < -FRAMES_AT_ONCE:
            raise Flood
        if self._left < 0:
            raise RateLimited(
                "Too many messages: %(most)s a second at most.", most=FRAMES_PER_SECOND
            )


def count_socket_in(key: str) -> None:
    """Count a socket of a player or an address until `count_socket_out`, or refuse one too many."""
    shared = isinstance(key, Address)
    most = SOCKETS_PER_ADDRESS if shared else SOCKETS_PER_PLAYER
    if settings.RATE_LIMITS and _sockets[key] >= most:
        raise RateLimited(
            "Too many open connections: the limit is %(most)s. Close some tabs.", most=most
        )
    _sockets[key] += 1


def count_socket_out(key: str) -> None:
    _sockets[key] -= 1
    if not _sockets[key]:
        del _sockets[key]
