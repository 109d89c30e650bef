"""A socket client that is light enough for the server to be the bottleneck."""

import asyncio
import re
from collections.abc import Iterable

from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect


class Socket(WSListener):
    """Follows the version of the states that it is sent, without parsing the rest."""

    QUERY = ""
    VERSION = re.compile(rb'^\{"type":"state".*?"version":(\d+)')
    transport: WSTransport

    def __init__(self) -> None:
        self.version = -1
        self.latest = b""
        self._wanted = 0
        self._barrier: Barrier | None = None

    def on_ws_connected(self, transport: WSTransport) -> None:
        self.transport = transport

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if frame.msg_type == WSMsgType.TEXT:
            self.on_text(frame.get_payload_as_bytes())

    def on_text(self, text: bytes) -> None:
        if found := self.VERSION.search(text):
            self.version, self.latest = int(found[1]), text
            if self._barrier and self.version >= self._wanted:
                barrier, self._barrier = self._barrier, None
                barrier.arrive()
        elif self._barrier and text.startswith(b'{"type":"error"'):
            self._barrier.done.set_exception(RuntimeError(text.decode()))

    def expect(self, version: int, barrier: "Barrier") -> None:
        if self.version >= version:
            barrier.arrive()
        else:
            self._wanted, self._barrier = version, barrier

    def send(self, text: bytes) -> None:
        self.transport.send(WSMsgType.TEXT, text)

    def close(self) -> None:
        self.transport.send_close()
        self.transport.disconnect()


class Barrier:
    def __init__(self, count: int) -> None:
        self._left = count
        self.done: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    def arrive(self) -> None:
        self._left -= 1
        if not self._left and not self.done.done():
            self.done.set_result(None)


def all_reach(sockets: list[Socket], version: int) -> "asyncio.Future[None]":
    barrier = Barrier(len(sockets))
    for socket in sockets:
        socket.expect(version, barrier)
    return barrier.done


async def connect(socket: Socket, url: str, headers: Iterable[tuple[str, str]] = ()) -> Socket:
    """Connect, and wait for the first state."""
    await ws_connect(
        lambda: socket, url, extra_headers=list(headers), websocket_handshake_timeout=60
    )
    await all_reach([socket], 0)
    return socket
