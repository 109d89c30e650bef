"""A WebSocket over TLS, with the blocking methods that `Socket` uses.

The threaded client of `websockets` reads a TLS connection in one thread while it writes in
another, which OpenSSL does not allow. That can hang or break the connection, so this runs the
asyncio client, which keeps to one thread.
"""

import asyncio
from contextlib import ExitStack

from anyio.from_thread import start_blocking_portal
from websockets.asyncio.client import connect


class TlsConnection:
    def __init__(self, url, **options):
        self._client = connect(url, **options)

    def __enter__(self):
        with ExitStack() as stack:
            self._portal = stack.enter_context(start_blocking_portal())
            self._connection = stack.enter_context(
                self._portal.wrap_async_context_manager(self._client)
            )
            self._stack = stack.pop_all()
        return self

    def send(self, text):
        self._portal.call(self._connection.send, text)

    def recv(self, timeout):
        return self._portal.call(asyncio.wait_for, self._connection.recv(), timeout)

    def close(self):
        self._stack.close()
