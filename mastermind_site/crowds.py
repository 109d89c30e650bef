"""Making requests take turns, so that neither a crowd nor one busy caller can hold up a guess.

Each request that Django is serving has a thread, which competes with the event loop for the
processor. A request that waits here has none.
"""

import asyncio
import re
from collections.abc import Iterable
from typing import Any
from weakref import WeakValueDictionary

# This many of a crowd's requests are served at once.
AT_ONCE = 6
# A caller's request that takes longer than this many seconds is probably waiting for the solver or
# for a lock, so the caller's next request need not wait for it.
LONGEST_TURN = 0.5


def in_turns(application: Any, paths: Iterable[str]) -> Any:
    """Wrap an application so that it serves only a few requests at once for these path patterns."""
    patterns, places = [re.compile(path) for path in paths], asyncio.Semaphore(AT_ONCE)

    async def serve(scope: Any, receive: Any, send: Any) -> None:
        if any(pattern.fullmatch(scope["path"]) for pattern in patterns):
            await _Turn(places).serve(application, scope, receive, send)
        else:
            await application(scope, receive, send)

    return serve


def one_for_each_caller(application: Any, longest: float = LONGEST_TURN) -> Any:
    """Wrap an application so that it serves each caller's requests one at a time."""
    places: WeakValueDictionary[object, asyncio.Semaphore] = WeakValueDictionary()

    async def serve(scope: Any, receive: Any, send: Any) -> None:
        own = places.setdefault(_caller(scope), asyncio.Semaphore(1))
        await _Turn(own, longest).serve(application, scope, receive, send)

    return serve


def _caller(scope: Any) -> object:
    """Tell callers apart without the database. The pupils of one school differ in their cookies."""
    headers = dict(scope["headers"])
    return scope["client"], headers.get(b"authorization") or headers.get(b"cookie")


class _Turn:
    """One request's hold on one of `places`, for `longest` seconds at most."""

    def __init__(self, places: asyncio.Semaphore, longest: float | None = None) -> None:
        self._places, self._longest = places, longest
        self._has_place = False
        self._timer: asyncio.TimerHandle | None = None

    async def serve(self, application: Any, scope: Any, receive: Any, send: Any) -> None:
        async def answer(message: Any) -> None:
            # A slow reader must not keep the place. A download needs one again for its next piece.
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
        await self._places.acquire()
        self._has_place = True
        if self._longest is not None:
            self._timer = asyncio.get_running_loop().call_later(self._longest, self._leave)

    def _leave(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._has_place:
            self._has_place = False
            self._places.release()
