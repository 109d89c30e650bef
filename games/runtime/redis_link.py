"""The blocking Redis connection that threads use. Its timeouts are short."""

from functools import cache

from django.conf import settings
from redis import ConnectionPool, Redis

TIMEOUT = 1


def client() -> Redis:
    return Redis(connection_pool=pool(settings.REDIS_URL))


def number() -> int:
    """Return the number of the Redis database that REDIS_URL names."""
    return int(pool(settings.REDIS_URL).connection_kwargs.get("db", 0))


@cache
def pool(url: str) -> ConnectionPool:
    return ConnectionPool.from_url(url, socket_timeout=TIMEOUT, socket_connect_timeout=TIMEOUT)
