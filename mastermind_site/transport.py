"""What daphne lacks for the open internet: back-pressure, bounded input and every close code."""

import asyncio
from functools import lru_cache
from typing import Any

from autobahn.websocket.protocol import PreparedMessage
from daphne import http_protocol, ws_protocol
from daphne.server import Server
from django.conf import settings
from twisted.internet import tcp

from games.access import wire
from games.live.outbox import OVER_LIMIT, TOO_BIG
from mastermind_site.edge import TOO_LARGE

# Seconds that a reader may leave its connection full.
STALLED_AFTER = 60
MOST_UNREAD_FRAMES = 1000
# Seconds for a client that is still sending to notice its refusal.
LINGER = 5

_pass_on = Server.handle_reply


def install() -> None:
    """daphne has no settings for these, and the plain `daphne` command should get them too."""
    http_protocol.WebRequest = Request
    ws_protocol.WebSocketFactory.protocol = Socket
    Server.handle_reply = _send


async def _send(server: Any, protocol: Any, message: dict[str, Any]) -> None:
    valve = getattr(protocol, "valve", None)
    if valve and valve.reopened:
        await valve.reopened.wait()
    await _pass_on(server, protocol, message)


class Valve:
    """Twisted shuts it while a connection holds over 64 KB that the other end has not read."""

    def __init__(self, transport: Any) -> None:
        self.reopened: asyncio.Event | None = None
        self._transport = transport

    def pauseProducing(self) -> None:
        if not self.reopened:
            self.reopened = asyncio.Event()
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(STALLED_AFTER, self._transport.abortConnection)

    def resumeProducing(self) -> None:
        if self.reopened:
            self._timer.cancel()
            self.reopened.set()
            self.reopened = None

    stopProducing = resumeProducing


class Socket(ws_protocol.WebSocketProtocol):  # type: ignore[misc]
    # Say why with a close frame, rather than dropping the connection.
    failByDrop = False
    maxFramePayloadSize = wire.LARGEST_MESSAGE

    def onOpen(self) -> None:
        super().onOpen()
        self.valve = Valve(self.transport)
        self.transport.unregisterProducer()
        self.transport.registerProducer(self.valve, True)

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        if self.state != self.STATE_OPEN:
            return
        if len(payload) > wire.LARGEST_MESSAGE:
            self.serverClose(TOO_BIG)
        elif settings.RATE_LIMITS and self.application_queue.qsize() > MOST_UNREAD_FRAMES:
            self.serverClose(OVER_LIMIT)
        else:
            super().onMessage(payload, isBinary)

    def serverSend(self, content: Any, binary: bool = False) -> None:
        if self.state == self.STATE_OPEN:
            _write_at_once(self.transport, _framed(content))

    def serverClose(self, code: int | None = None) -> None:
        # sendClose refuses the standard codes from 1001 to 1014.
        self.sendCloseFrame(code=code or 1000)


@lru_cache(maxsize=4)
def _framed(text: str) -> bytes:
    """A room sends one text to many sockets in a row, so it is framed only once."""
    return bytes(PreparedMessage(text.encode(), False, False, True).payloadHybi)


def _write_at_once(transport: Any, data: bytes) -> None:
    """Twisted asks the event loop before every write, which costs more than the write does."""
    plain = isinstance(transport, tcp.Server) and not transport.TLS
    if plain and transport.connected and not (transport.dataBuffer or transport._tempDataLen):
        written = transport.writeSomeData(data)
        # An error is met again, and dealt with, on Twisted's own path.
        data = data[written:] if isinstance(written, int) else data
    if data:
        transport.write(data)


class Request(http_protocol.WebRequest):  # type: ignore[misc]
    """Twisted keeps a whole body, of any size, before the application hears of it."""

    valve: Valve | None = None
    _refused = False

    def gotLength(self, length: int | None) -> None:
        super().gotLength(0)
        self._refuse_over_limit(length or 0)

    def handleContentChunk(self, data: bytes) -> None:
        self._refuse_over_limit(self.content.tell() + len(data))
        if not self._refused:
            super().handleContentChunk(data)

    def _refuse_over_limit(self, size: int) -> None:
        if size > settings.DATA_UPLOAD_MAX_MEMORY_SIZE and not self._refused:
            self._refused = True
            self.transport.write(
                b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\n"
                b"Content-Type: application/json\r\nContent-Length: %d\r\n\r\n%s"
                % (len(TOO_LARGE), TOO_LARGE)
            )
            asyncio.get_running_loop().call_later(LINGER, self.transport.abortConnection)

    def requestReceived(self, command: bytes, path: bytes, version: bytes) -> None:
        if self._refused:
            self.transport.loseConnection()
            return
        # daphne believes the first from anyone, and fails on either if it is not ASCII.
        self.requestHeaders.removeHeader(b"daphne-root-path")
        self.requestHeaders.removeHeader(b"sec-websocket-protocol")
        super().requestReceived(command, path, version)

    def handle_reply(self, message: dict[str, Any]) -> None:
        if message.get("more_body") and self.channel and not self.valve and not self.finished:
            self.valve = Valve(self.transport)
            self.registerProducer(self.valve, True)
        super().handle_reply(message)

    def finish(self) -> None:
        if self.valve and self.channel:
            self.valve.resumeProducing()
            self.unregisterProducer()
        super().finish()
