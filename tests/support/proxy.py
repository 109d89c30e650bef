"""A bad network between a client and a server, on loopback."""

import asyncio
import threading
from contextlib import suppress

REFUSAL = b"HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"


class Proxy:
    """Stands in for a server: `with Proxy(server, delay=0.3) as slow: visit("/", server=slow)`.

    These may be changed at any time:
    `delay` is the seconds added to a round trip.
    `websockets` says what becomes of a new upgrade: "allow", "refuse" or "hang".
    `silent` swallows whatever is sent, and a connection that has lost anything stays dead.
    `down` closes each new connection, at once or after answering with `while_down`.
    """

    def __init__(self, server, *, delay=0.0, websockets="allow"):
        self.delay, self.websockets = delay, websockets
        self.silent = self.down = False
        self.while_down = b""
        self.upgrades = self.turned_away = 0
        self._target = server.port
        self._writers = set()

    def __enter__(self):
        ready = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve(ready)), daemon=True)
        self._thread.start()
        assert ready.wait(10)
        self.url, self.ws_url = (f"{scheme}://127.0.0.1:{self.port}" for scheme in ("http", "ws"))
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._finished.set)
        self._thread.join()

    def drop(self):
        """Break every open connection."""
        asyncio.run_coroutine_threadsafe(self._drop(), self._loop).result()

    def cut(self):
        """Begin an outage, which lasts until `restore`."""
        self.down = True
        self.drop()

    def restore(self):
        self.silent = self.down = False

    async def _drop(self):
        for writer in list(self._writers):
            writer.transport.abort()

    async def _serve(self, ready):
        self._loop, self._finished = asyncio.get_running_loop(), asyncio.Event()
        listener = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.port = listener.sockets[0].getsockname()[1]
        ready.set()
        await self._finished.wait()
        listener.close()
        await self._drop()

    async def _connect(self, from_client, to_client):
        writers = {to_client}
        self._writers |= writers
        with suppress(OSError, asyncio.CancelledError):
            if self.down:
                self.turned_away += 1
                if self.while_down:
                    await from_client.read(65536)
                    to_client.write(self.while_down)
            else:
                from_server, to_server = await asyncio.open_connection("127.0.0.1", self._target)
                writers.add(to_server)
                self._writers |= writers
                await asyncio.gather(
                    self._carry(from_client, to_server, to_client),
                    self._carry(from_server, to_client, to_server),
                )
        self._writers -= writers
        for writer in writers:
            writer.close()

    async def _carry(self, reader, onward, back):
        """Delay each piece from its own arrival, so that delays do not add up."""
        pieces = asyncio.Queue()
        delivery = asyncio.create_task(self._deliver(pieces, onward))
        dead = False
        with suppress(OSError):
            while piece := await reader.read(65536):
                if piece.startswith(b"GET ") and b"\r\nupgrade: websocket" in piece.lower():
                    self.upgrades += 1
                    dead = dead or self.websockets != "allow"
                    if self.websockets == "refuse":
                        back.write(REFUSAL)
                        break
                dead = dead or self.silent
                if not dead:
                    pieces.put_nowait((self._loop.time() + self.delay / 2, piece))
        pieces.put_nowait((0, b""))
        await delivery
        if not self.silent:
            onward.close()

    async def _deliver(self, pieces, writer):
        while True:
            due, piece = await pieces.get()
            if not piece or writer.is_closing():
                return
            await asyncio.sleep(due - self._loop.time())
            writer.write(piece)
