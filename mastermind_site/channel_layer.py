"""A Redis channel layer that blocks for messages, where the stock one polls ten times a second."""

from typing import Any

from channels_redis import pubsub

# This wait, in seconds, must be shorter than the connection's timeout. A message ends it.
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
    """Patch our connection class into the library, which has no setting for it."""
    pubsub.RedisSingleShardConnection = Connection
