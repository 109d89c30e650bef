"""The queue of outgoing frames for one socket."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

Send = Callable[[dict[str, Any]], Awaitable[None]]
# Such a function sends a frame if it can without waiting, and returns whether it did.
TrySend = Callable[[str], bool]

# A server may offer a `TrySend` under this ASGI extension, which saves a task for each frame.
TRY_SEND = "mastermind.try_send"
MOST_WAITING = 100
# These are WebSocket close codes.
RECONNECT = 4000
WRONG_TOKEN = 4401
NO_SUCH_GAME = 4404
OVER_LIMIT = 1008
TOO_BIG = 1009
# Servers raise these when the client has just disconnected.
SEND_FAILED = (OSError, RuntimeError)


class Outbox:
    """Queues frames so that a slow reader delays nobody. A new state replaces an unsent one."""

    __slots__ = ("_close_code", "_frames", "_send", "_sender", "_state", "_try_send")

    def __init__(self, send: Send, try_send: TrySend | None = None) -> None:
        self._send, self._try_send = send, try_send
        self._state: str | None = None
        self._frames: list[str] = []
        self._close_code: int | None = None
        self._sender: asyncio.Task[None] | None = None

    def show(self, state: str) -> None:
        if not self._went_at_once(state):
            self._state = state
            self._wake()

    def put(self, frame: str) -> None:
        if self._went_at_once(frame):
            return
        if len(self._frames) < MOST_WAITING:
            self._frames.append(frame)
            self._wake()
        else:
            self.close(RECONNECT)

    def offer(self, frame: str) -> None:
        """Queue a frame that can be missed, unless the reader is already far behind."""
        if len(self._frames) < MOST_WAITING // 10:
            self.put(frame)

    def close(self, code: int) -> None:
        """Close the socket once the queued frames have been sent."""
        self._wake()
        self._close_code = self._close_code or code

    @property
    def has_state(self) -> bool:
        """Return whether an unsent state is queued, which the next state would replace."""
        return self._state is not None

    @property
    def closed(self) -> bool:
        return self._close_code is not None

    def abandon(self) -> None:
        """Stop sending, because the client has disconnected."""
        self._close_code = RECONNECT
        if self._sender:
            self._sender.cancel()

    def _went_at_once(self, frame: str) -> bool:
        idle = self._sender is None and not self.closed
        return idle and self._try_send is not None and self._try_send(frame)

    def _wake(self) -> None:
        if self._sender is None and not self.closed:
            self._sender = asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        try:
            while self._state or self._frames:
                # The state goes first, so that an ack never arrives before what it confirms.
                text, self._state = self._state or self._frames.pop(0), None
                await self._send({"type": "websocket.send", "text": text})
        except SEND_FAILED:
            self.close(RECONNECT)
        if self.closed:
            with suppress(*SEND_FAILED):
                await self._send({"type": "websocket.close", "code": self._close_code})
        self._sender = None
