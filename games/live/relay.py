"""Updates between processes, over Redis. If one is lost, `hub.heal` finds it in the database.

Each room has a channel in Redis, and a process subscribes only to the channels of its open rooms.
Subscriptions and messages are sent in batches, so that a busy process does not fall behind. The
Channels layer cannot do that, because it makes one round trip for each.
"""

import asyncio
import secrets
import time
from collections import defaultdict, deque
from collections.abc import Mapping
from contextlib import AsyncExitStack, suppress
from typing import Any

from django.conf import settings
from pydantic_core import from_json, to_json
from redis import RedisError
from redis.asyncio import Redis
from redis.asyncio.client import PubSub

from games.runtime import database, redis_link
from games.runtime.activity import activity
from games.store import site

# A message is a room's kind, its id, and the payload for it.
Message = tuple[str, str, Any]

MOST_WAITING = 10_000
# A process sends messages to itself, so this many silent seconds mean a lost subscription.
LONGEST_SILENCE = 10
# This payload says that a room's subscription has begun. The room may have missed earlier updates.
SUBSCRIBED = {"type": "subscribed"}
# Two channels have no room: all processes hear EVERYONE, and each pings itself on its own ECHO.
EVERYONE, ECHO = "everyone", "echo"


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
        # The kind and id of each open room.
        self._followed: set[tuple[str, str]] = set()
        # The rooms whose Redis subscription has yet to be started or ended.
        self._changed: set[tuple[str, str]] = set()
        self._tasks: list[asyncio.Task[None]] = []
        self._connections = AsyncExitStack()
        self._heard_at = 0.0
        self._name = secrets.token_hex(8)
        self._prefix = ""

    @property
    def is_up(self) -> bool:
        return bool(self._tasks)

    def follow(self, kind: str, room: str) -> None:
        """Subscribe to a room. `SUBSCRIBED` arrives when that is done, and after each outage."""
        self._followed.add((kind, room))
        self._note_change(kind, room)

    def unfollow(self, kind: str, room: str) -> None:
        self._followed.discard((kind, room))
        self._note_change(kind, room)

    def publish(self, kind: str, room: str, message: Mapping[str, object]) -> None:
        """Queue a message for other processes. It is dropped if Redis is absent or down."""
        if self._tasks:
            self._outgoing.put((kind, room, message))

    def wake_others(self) -> None:
        self.publish(EVERYONE, "", {})

    async def keep_up(self) -> None:
        """Check the subscriptions, and renew them after an outage. Raise while Redis is down."""
        try:
            if self._tasks:
                self._check()
            else:
                await self._connect()
        except Exception:
            await self.disconnect()
            raise

    async def disconnect(self) -> None:
        tasks, self._tasks = self._tasks, []
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        with suppress(RedisError, OSError):
            await self._connections.aclose()

    def _note_change(self, kind: str, room: str) -> None:
        if self._tasks:
            self._changed.add((kind, room))
            self._outgoing.put()

    def _channel(self, kind: str, room: str) -> str:
        return f"{self._prefix}:{kind}:{room}"

    def _check(self) -> None:
        for task in self._tasks:
            if task.done():
                task.result()
        if time.monotonic() - self._heard_at > LONGEST_SILENCE:
            raise RedisError("it has fallen silent")
        self.publish(ECHO, self._name, {})

    async def _connect(self) -> None:
        # Redis shares channels across its numbered databases. The prefix includes the number so
        # that a copy of a site, which has the same tag, does not hear the original's messages.
        self._prefix = f"mastermind.{await database.write_aside(site.tag)}.{redis_link.number()}"
        client = Redis.from_url(settings.REDIS_URL, socket_connect_timeout=3, socket_timeout=5)
        await self._connections.enter_async_context(client)
        subscriber = await self._connections.enter_async_context(client.pubsub())
        await subscriber.subscribe(self._channel(EVERYONE, ""), self._channel(ECHO, self._name))
        self._heard_at, self._outgoing = time.monotonic(), Batch()
        self._changed = set(self._followed)
        self._outgoing.put()
        work = self._send(client, subscriber), self._hear(subscriber)
        self._tasks = [asyncio.create_task(each) for each in work]

    async def _send(self, client: Redis, subscriber: PubSub) -> None:
        # The loop has a condition because the Redis client can swallow a task's cancellation.
        while self._tasks:
            by_channel = defaultdict(list)
            for kind, room, message in await self._outgoing.take():
                by_channel[self._channel(kind, room)].append(message)
            await self._update_subscriptions(subscriber)
            pipeline = client.pipeline(transaction=False)
            for channel, messages in by_channel.items():
                pipeline.publish(channel, to_json([self._name, messages]))
            await pipeline.execute()

    async def _update_subscriptions(self, subscriber: PubSub) -> None:
        changed, self._changed = self._changed, set()
        opened = [self._channel(*room) for room in changed & self._followed]
        closed = [self._channel(*room) for room in changed - self._followed]
        if opened:
            await subscriber.subscribe(*opened)
        if closed:
            await subscriber.unsubscribe(*closed)

    async def _hear(self, subscriber: PubSub) -> None:
        while self._tasks:
            if event := await subscriber.get_message(timeout=LONGEST_SILENCE):
                self._heard_at = time.monotonic()
                self._take_in(event)

    def _take_in(self, event: Mapping[str, Any]) -> None:
        _, kind, room = event["channel"].decode().split(":", 2)
        if event["type"] == "subscribe" and (kind, room) in self._followed:
            self.incoming.put((kind, room, SUBSCRIBED))
        elif event["type"] == "message":
            sender, messages = from_json(event["data"])
            if sender == self._name:
                return
            if kind == EVERYONE:
                activity.wake()
            else:
                self.incoming.put(*((kind, room, message) for message in messages))


relay = Relay()
