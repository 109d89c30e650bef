"""News between processes, over the Channels layer on Redis. Losing it only makes news late."""

import asyncio
import logging
from collections.abc import Mapping
from typing import Any

from channels.layers import get_channel_layer
from redis import RedisError

logger = logging.getLogger(__name__)

MOST_WAITING = 10_000


class Relay:
    """Calls never wait for Redis: they are queued, and `send_forever` carries them out in order."""

    def __init__(self) -> None:
        self._layer: Any = None
        self._channel = ""
        self._errands: asyncio.Queue[tuple[str, str, Any]] = asyncio.Queue(MOST_WAITING)

    async def connect(self) -> None:
        layer = get_channel_layer()
        assert layer is not None
        self._channel = await layer.new_channel()
        self._layer = layer

    def follow(self, game_id: str) -> None:
        self._queue("group_add", game_id, self._channel)

    def unfollow(self, game_id: str) -> None:
        self._queue("group_discard", game_id, self._channel)

    def publish(self, game_id: str, news: Mapping[str, object]) -> None:
        self._queue("group_send", game_id, {"from": self._channel, "game": game_id, "news": news})

    def _queue(self, method: str, game_id: str, argument: object) -> None:
        if self._layer and not self._errands.full():
            self._errands.put_nowait((method, f"game.{game_id}", argument))

    async def send_next(self) -> None:
        method, group, argument = await self._errands.get()
        try:
            await getattr(self._layer, method)(group, argument)
        except (RedisError, OSError) as error:
            logger.warning("Redis did not answer: %s", error)

    async def receive(self) -> tuple[str, Any]:
        """The next news from another process, with its game's id."""
        while True:
            message = await self._layer.receive(self._channel)
            if message["from"] != self._channel:
                return message["game"], message["news"]


relay = Relay()
