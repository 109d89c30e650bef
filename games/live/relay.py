"""Updates between processes, over the Channels layer on Redis. Losing it only makes them late.

Every process hears them all, in batches. The layer makes one round trip at a time, so a
message or a subscription for each game would fall behind just when the server is busy.
"""

import asyncio
import time
from collections import deque
from collections.abc import Mapping
from typing import Any

from channels.layers import get_channel_layer
from redis import RedisError

from games.runtime import database, redis_link
from games.store import site

# A message is a room's kind, its id, and the payload for it.
Message = tuple[str, str, Any]

MOST_WAITING = 10_000
# A process receives its own batches too, so this many silent seconds mean a lost subscription.
LONGEST_SILENCE = 10


class Batch:
    """Holds the newest items until they are taken, all at once."""

    def __init__(self) -> None:
        self._items: deque[Message] = deque(maxlen=MOST_WAITING)
        self._filled = asyncio.Event()

    def put(self, *items: Message) -> None:
        self._items.extend(items)
        self._filled.set()

    async def take(self) -> list[Message]:
        await self._filled.wait()
        self._filled.clear()
        items = list(self._items)
        self._items.clear()
        return items


class Relay:
    def __init__(self) -> None:
        self.incoming = Batch()
        self._outgoing = Batch()
        self._tasks: list[asyncio.Task[None]] = []
        self._heard_at = 0.0
        self._group = ""

    @property
    def is_up(self) -> bool:
        return bool(self._tasks)

    def publish(self, kind: str, room: str, message: Mapping[str, object]) -> None:
        """Queue a message for other processes. It is dropped if Redis is absent or down."""
        if self._tasks:
            self._outgoing.put((kind, room, message))

    async def keep_up(self) -> None:
        """Check the subscription, and renew it after an outage. Raise while Redis is down."""
        try:
            if self._tasks:
                self._check()
            else:
                await self._connect()
        except Exception:
            await self.disconnect()
            raise

    def _check(self) -> None:
        for task in self._tasks:
            if task.done():
                task.result()
        if time.monotonic() - self._heard_at > LONGEST_SILENCE:
            raise RedisError("it has fallen silent")
        self._outgoing.put()

    async def _connect(self) -> None:
        # Redis delivers to subscribers whatever their database's number. The number is in the
        # name for a site that began as a copy of another, and so has the same tag.
        self._group = f"updates.{await database.write_aside(site.tag)}.{redis_link.number()}"
        layer = _layer()
        channel = await layer.new_channel()
        await layer.group_add(self._group, channel)
        self._heard_at, self._outgoing = time.monotonic(), Batch()
        self._tasks = [asyncio.create_task(work(channel)) for work in (self._send, self._hear)]

    async def disconnect(self) -> None:
        tasks, self._tasks = self._tasks, []
        # Flushing first leaves a cancelled receive nothing to unsubscribe from.
        await asyncio.gather(_layer().flush(), return_exceptions=True)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _send(self, channel: str) -> None:
        while True:
            batch = await self._outgoing.take()
            await _layer().group_send(self._group, {"from": channel, "batch": batch})

    async def _hear(self, channel: str) -> None:
        while True:
            message = await _layer().receive(channel)
            if message["from"] == channel:
                self._heard_at = time.monotonic()
            elif message["batch"]:
                self.incoming.put(*message["batch"])


def _layer() -> Any:
    return get_channel_layer()


relay = Relay()
