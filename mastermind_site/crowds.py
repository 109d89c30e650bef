"""Making requests take turns, so that neither a crowd nor one busy caller can hold up a guess.

Each request that Django is serving has a thread, which competes with the event loop for the
processor. A request that waits here has none.
"""

import asyncio
import re
import time
from collections.abc import Iterable
from typing import Any
from weakref import WeakValueDictionary

# This many of a crowd's requests are served at once.
AT_ONCE = 6
# A caller's request that takes longer than this many seconds is probably waiting for the solver or
# for a lock, so the caller's next request need not wait for it.
LONGEST_TURN = 0.5
# While BACKLOG or more of a caller's requests wait, each is followed by a pause of REST times its
# length. Without pauses, even one busy thread doubles the time that a guess takes.
BACKLOG, REST = 2, 4


def in_turns(application: Any, patterns: Iterable[str]) -> Any:
    """Wrap an application to serve only a few requests at once for each "METHOD /path" pattern."""
    lines = {re.compile(pattern): _Line(AT_ONCE) for pattern in patterns}

    async def serve(scope: Any, receive: Any, send: Any) -> None:
        asked = f"{scope['method']} {scope['path']}"
        if line := next((lines[each] for each in lines if each.fullmatch(asked)), None):
            await _Turn(line).serve(application, scope, receive, send)
        else:
            await application(scope, receive, send)

    return serve


def one_for_each_caller(application: Any, longest: float = LONGEST_TURN, rest: float = REST) -> Any:
    """Wrap an application so that it serves each caller's requests one at a time."""
    lines: WeakValueDictionary[object, _Line] = WeakValueDictionary()

    async def serve(scope: Any, receive: Any, send: Any) -> None:
        # These headers tell the pupils of one school apart, without asking the database.
        headers = dict(scope["headers"])
        own = headers.get(b"authorization") or headers.get(b"cookie")
        # Requests with neither header may be a whole school's first visits, so they get no pauses.
        line = lines.setdefault((scope["client"], own), _Line(1, longest, rest if own else 0))
        await _Turn(line).serve(application, scope, receive, send)

    return serve


class _Line:
    """A queue of requests, of which `places` are served at once.

    A request holds its place for `longest` seconds at most. While there is a backlog, the place
    then stays empty for `rest` times as long as it was held, also for `longest` seconds at most.
    """

    def __init__(self, places: int, longest: float | None = None, rest: float = 0) -> None:
        self.longest, self._rest = longest, rest
        self._places, self._waiting = asyncio.Semaphore(places), 0

    async def enter(self) -> None:
        self._waiting += 1
        try:
            await self._places.acquire()
        finally:
            self._waiting -= 1

    def leave(self, took: float) -> None:
        if self._rest and self.longest and self._waiting >= BACKLOG:
            pause = min(self._rest * took, self.longest)
            asyncio.get_running_loop().call_later(pause, self._places.release)
        else:
            self._places.release()


class _Turn:
    """Tracks one request as it takes and gives up a place in a `_Line` queue."""

    def __init__(self, line: _Line) -> None:
        self._line = line
        self._began: float | None = None
        self._timer: asyncio.TimerHandle | None = None

    async def serve(self, application: Any, scope: Any, receive: Any, send: Any) -> None:
        async def answer(message: Any) -> None:
            # Free the place while sending, as the client may be slow. A download then queues again.
            if message["type"] == "http.response.body":
                self._leave()
            await send(message)
            if message.get("more_body"):
                await self._enter()

        await self._enter()
        try:
            await application(scope, receive, answer)
        finally:
            self._leave()

    async def _enter(self) -> None:
        await self._line.enter()
        self._began = time.perf_counter()
        if self._line.longest is not None:
            self._timer = asyncio.get_running_loop().call_later(self._line.longest, self._leave)

    def _leave(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._began is not None:
            self._line.leave(time.perf_counter() - self._began)
            self._began = None
