"""The life of a socket: admission, then frames answered one at a time, in order."""

import asyncio
import logging
import re
import time
from itertools import count
from typing import Any
from urllib.parse import parse_qs

from channels.consumer import AsyncConsumer
from django.conf import settings
from django.utils import translation

from games.access import admission, limits, wire
from games.engine import Person, Refusal
from games.engine.refusals import BadRequest, NotFound, RateLimited, ServerError, Unauthenticated
from games.live import frames, hub
from games.live.outbox import (
    NO_SUCH_GAME,
    OVER_LIMIT,
    RECONNECT,
    TOO_BIG,
    TRY_SEND,
    WRONG_TOKEN,
    Outbox,
)
from games.runtime import clock, outages
from games.runtime.language import language_of

logger = logging.getLogger(__name__)

FRAMES_PER_TURN = 20


class Consumer(AsyncConsumer):
    """The base class of every socket consumer."""

    outbox: Outbox
    person: Person | None = None
    # How long the other end had been silent when its connection was given up for dead.
    silent_for = 0.0
    _counted_as: str | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # This replaces Channels' loop, which costs a task and a thread switch for every frame.
        self.scope = scope
        self.outbox = Outbox(send, (scope.get("extensions") or {}).get(TRY_SEND))
        await receive()
        if not admission.is_own_origin(self._headers()):
            await send({"type": "websocket.close"})
            return
        await send({"type": "websocket.accept"})
        try:
            await self._open()
            await self._listen(receive)
        finally:
            self._stop_counting()
            self.outbox.abandon()
            self.leave()

    def asked_for(self, name: str) -> int | None:
        """Return a query parameter as a number from 1 to 999, or None if it is not one."""
        query = parse_qs(self.scope.get("query_string", b"").decode("latin-1"))
        text = query.get(name, [""])[0]
        return int(text) or None if re.fullmatch("[0-9]{1,3}", text) else None

    def _headers(self) -> dict[str, str]:
        return admission.headers_of(self.scope)

    async def _open(self) -> None:
        try:
            await self.identify(self._headers())
            self.visitor = admission.visitor_in(self._headers()) or f"socket {id(self)}"
            address = limits.address((self.scope.get("client") or [""])[0])
            limits.count_socket_in(key := self.person.id if self.person else address)
            hub.visitors[self.visitor] += 1
            self._counted_as = key
            await self.enter()
        except Unauthenticated:
            self.outbox.close(WRONG_TOKEN)
        except NotFound:
            self.outbox.close(NO_SUCH_GAME)
        except ServerError as refusal:
            self._refuse(refusal)
            self.outbox.close(NO_SUCH_GAME)
        except RateLimited as refusal:
            self._refuse(refusal)
            self.outbox.close(OVER_LIMIT)
        except outages.DATABASE_AWAY as error:
            logger.warning("Sockets are turned away, as the database did not answer: %s", error)
            self.outbox.close(RECONNECT)

    def _stop_counting(self) -> None:
        if self._counted_as is None:
            return
        limits.count_socket_out(self._counted_as)
        hub.visitors[self.visitor] -= 1
        if not hub.visitors[self.visitor]:
            del hub.visitors[self.visitor]

    def _refuse(self, refusal: Refusal, frame_id: frames.FrameId | None = None) -> None:
        """Send an error frame, translated into this socket's language."""
        with translation.override(language_of(self._headers())):
            self.outbox.put(frames.error_frame(refusal, frame_id))

    async def _listen(self, receive: Any) -> None:
        allowance = limits.FrameAllowance() if settings.RATE_LIMITS else None
        for number in count(1):
            message = await receive()
            if message["type"] != "websocket.receive":
                self.silent_for = message.get("silent_for", 0.0)
                return
            if not self.outbox.closed:
                await self._receive(message.get("text"), allowance)
            if number % FRAMES_PER_TURN == 0:
                # Reading a queued frame never yields, so yield here to let other sockets run.
                await asyncio.sleep(0)

    async def _receive(self, text: str | None, allowance: limits.FrameAllowance | None) -> None:
        if text and len(text.encode()) > wire.LARGEST_MESSAGE:
            self.outbox.close(TOO_BIG)
            return
        frame_id = None
        try:
            try:
                frame_id = _id_of(text)
            finally:
                # Malformed frames count too, and a refusal names the frame if it can.
                if allowance:
                    allowance.spend(time.monotonic())
            await self._answer(wire.parse(frames.INCOMING, text or ""), frame_id)
        except Refusal as refusal:
            self._refuse(refusal, frame_id)
        except limits.Flood:
            self.outbox.close(OVER_LIMIT)

    async def _answer(self, frame: frames.Incoming, frame_id: frames.FrameId | None) -> None:
        if isinstance(frame, frames.Ping):
            pong = frames.PongFrame(type="pong", version=self.version(), now=clock.now())
            self.outbox.put(frames.encode(pong))
            return
        await self.handle(frame)
        if frame_id is not None:
            self.outbox.put(frames.encode({"type": "ack", "id": frame_id}))

    async def identify(self, headers: dict[str, str]) -> None:
        """Work out who is connecting. Consumers that need to know override this."""

    async def enter(self) -> None:
        raise NotImplementedError

    def leave(self) -> None:
        raise NotImplementedError

    def version(self) -> int | None:
        return None

    async def handle(self, frame: frames.Request) -> None:
        raise BadRequest("This socket takes only ping.")


def _id_of(text: str | None) -> frames.FrameId | None:
    if text is None:
        raise BadRequest("Frames are JSON text, not binary.")
    return wire.parse(frames.ENVELOPE, text).id
