"""Channels' layer on Redis, waiting for its messages rather than asking ten times a second."""

from typing import Any

from channels_redis import pubsub

# Seconds, and less than the connection's own time-out. A message ends the wait at once.
WAIT = 4


class Connection(pubsub.RedisSingleShardConnection):  # type: ignore[misc]
    def _ensure_redis(self) -> None:
        is_new = self._redis is None
        super()._ensure_redis()
        if is_new:
            get_message = self._pubsub.get_message

            def wait_for_message(**options: Any) -> Any:
                return get_message(**options | {"timeout": WAIT})

            self._pubsub.get_message = wait_for_message


def install() -> None:
    """The library has no setting for it."""
    pubsub.RedisSingleShardConnection = Connection
