"""What daphne lacks for the open internet: back-pressure, bounded input and every close code."""

import asyncio
import time
from functools import lru_cache, partial
from typing import Any

from autobahn.websocket.protocol import PreparedMessage
from daphne import http_protocol, ws_protocol
from daphne.server import Server
from django.conf import settings
from twisted.internet import tcp

from games.access import wire
from games.live.outbox import OVER_LIMIT, TOO_BIG, TRY_SEND
from mastermind_site.edge import TOO_LARGE

# A client is dropped after it leaves its send buffer full for this many seconds.
STALLED_AFTER = 60
MOST_UNREAD_FRAMES = 1000
# A refused client that is still sending gets this many seconds to read the response.
LINGER = 5
ACCEPTED_AT_ONCE = 2
ACCEPT_PAUSE = 0.003

_pass_on, _create_application = Server.handle_reply, Server.create_application


def install() -> None:
    """Patch daphne, which has no settings for these. The plain `daphne` command needs them too."""
    http_protocol.WebRequest = Request
    ws_protocol.WebSocketFactory.protocol = Socket
    Server.handle_reply = _send
    Server.create_application = _start_application


def _start_application(server: Any, protocol: Any, scope: dict[str, Any]) -> Any:
    if not isinstance(protocol, Socket):
        return _create_application(server, protocol, scope)
    queue = SocketQueue()
    scope |= {"asgi": {"version": "3.0"}, "extensions": {TRY_SEND: protocol.try_send}}
    serving = server.application(scope, queue.get, partial(_send, server, protocol))
    task = asyncio.ensure_future(serving, loop=asyncio.get_event_loop())
    server.connections[protocol]["application_instance"] = task
    return queue


async def _send(server: Any, protocol: Any, message: dict[str, Any]) -> None:
    back_pressure = getattr(protocol, "back_pressure", None)
    if back_pressure and back_pressure.relieved:
        await back_pressure.relieved.wait()
    await _pass_on(server, protocol, message)


class BackPressure:
    """Pauses sending while a connection holds over 64 KB that the client has not read."""

    def __init__(self, transport: Any) -> None:
        self.relieved: asyncio.Event | None = None
        self._transport = transport

    def pauseProducing(self) -> None:
        if not self.relieved:
            self.relieved = asyncio.Event()
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(STALLED_AFTER, self._transport.abortConnection)

    def resumeProducing(self) -> None:
        if self.relieved:
            self._timer.cancel()
            self.relieved.set()
            self.relieved = None

    stopProducing = resumeProducing


class Socket(ws_protocol.WebSocketProtocol):  # type: ignore[misc]
    # A close frame tells the client what went wrong, which a dropped connection would not.
    failByDrop = False
    # autobahn rounds deadlines down to a second, so its default of 1 s can cut off the close frame.
    closeHandshakeTimeout = 2
    maxFramePayloadSize = wire.LARGEST_MESSAGE
    _heard_at = 0.0

    def onOpen(self) -> None:
        super().onOpen()
        self._heard_at = time.monotonic()
        self.back_pressure = BackPressure(self.transport)
        self.transport.unregisterProducer()
        self.transport.registerProducer(self.back_pressure, True)

    def dataReceived(self, data: bytes) -> None:
        self._heard_at = time.monotonic()
        # This skips autobahn's wrapper, which formats a debug message even with logging off.
        self._dataReceived(data)

    def onAutoPingTimeout(self) -> None:
        # A player's absence counts from their last data, not from when it was noticed.
        silence = {"silent_for": time.monotonic() - self._heard_at}
        self.application_queue.put_nowait({"type": "websocket.disconnect", "code": 1006} | silence)
        super().onAutoPingTimeout()

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        if self.state != self.STATE_OPEN:
            return
        if len(payload) > wire.LARGEST_MESSAGE:
            self.serverClose(TOO_BIG)
        elif settings.RATE_LIMITS and self.application_queue.qsize() > MOST_UNREAD_FRAMES:
            self.serverClose(OVER_LIMIT)
        else:
            super().onMessage(payload, isBinary)

    def try_send(self, text: str) -> bool:
        if self.state != self.STATE_OPEN or self.back_pressure.relieved:
            return False
        self.serverSend(text)
        return True

    def serverSend(self, content: Any, binary: bool = False) -> None:
        if self.state == self.STATE_OPEN:
            _write_at_once(self.transport, _framed(content))

    def serverClose(self, code: int | None = None) -> None:
        # sendClose refuses the standard codes from 1001 to 1014.
        self.sendCloseFrame(code=code or 1000)


@lru_cache(maxsize=4)
def _framed(text: str) -> bytes:
    """Return a text's WebSocket frame. It is cached, as a room sends one text to many sockets."""
    return bytes(PreparedMessage(text.encode(), False, False, True).payloadHybi)


def _write_at_once(transport: Any, data: bytes) -> None:
    """Write straight to the socket if possible. Twisted's trip through the loop costs more."""
    plain = isinstance(transport, tcp.Server) and not transport.TLS
    if plain and transport.connected and not (transport.dataBuffer or transport._tempDataLen):
        written = transport.writeSomeData(data)
        # After an error all the data goes to Twisted, which hits the error again and handles it.
        data = data[written:] if isinstance(written, int) else data
    if data:
        transport.write(data)


class Request(http_protocol.WebRequest):  # type: ignore[misc]
    """A request with a size limit. Twisted would buffer a body of any size before passing it on."""

    back_pressure: BackPressure | None = None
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
        # daphne trusts Daphne-Root-Path from anyone, and fails if either header is not ASCII.
        self.requestHeaders.removeHeader(b"daphne-root-path")
        self.requestHeaders.removeHeader(b"sec-websocket-protocol")
        super().requestReceived(command, path, version)

    def handle_reply(self, message: dict[str, Any]) -> None:
        if (
            message.get("more_body")
            and self.channel
            and not self.back_pressure
            and not self.finished
        ):
            self.back_pressure = BackPressure(self.transport)
            self.registerProducer(self.back_pressure, True)
        super().handle_reply(message)

    def finish(self) -> None:
        if self.back_pressure and self.channel:
            self.back_pressure.resumeProducing()
            self.unregisterProducer()
        super().finish()


def accept_gradually(port: tcp.Port) -> None:
    """Accept only a few connections at a time, so that a crowd's arrival does not delay guesses."""
    read = port.doRead

    def read_a_few() -> None:
        port.numberAccepts = ACCEPTED_AT_ONCE
        read()  # type: ignore[no-untyped-call]
        # Accepting is quicker than shaking hands, so without a pause the handshakes pile up.
        port.stopReading()  # type: ignore[no-untyped-call]
        asyncio.get_running_loop().call_later(ACCEPT_PAUSE, resume)

    def resume() -> None:
        if port.connected and not port.disconnecting:
            port.startReading()  # type: ignore[no-untyped-call]

    port.doRead = read_a_few  # type: ignore[method-assign]


class SocketQueue:
    """A socket's unread messages. It stands in for `asyncio.Queue`, which takes 3 KB of memory."""

    __slots__ = ("_arrival", "_messages")

    def __init__(self) -> None:
        self._messages: list[dict[str, Any]] = []
        self._arrival: asyncio.Future[None] | None = None

    def qsize(self) -> int:
        return len(self._messages)

    def put_nowait(self, message: dict[str, Any]) -> None:
        self._messages.append(message)
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)

    async def get(self) -> dict[str, Any]:
        while not self._messages:
            self._arrival = asyncio.get_running_loop().create_future()
            await self._arrival
        return self._messages.pop(0)
