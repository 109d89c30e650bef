"""Making a crowd's requests take turns, so that they cannot hold up a guess.

Each request that Django is serving has a thread, which competes with the event loop for the
processor. A request that waits here has none.
"""

import asyncio
import re
from collections.abc import Iterable
from typing import Any

AT_ONCE = 6


def in_turns(application: Any, paths: Iterable[str]) -> Any:
    """Wrap an application so that it serves only a few requests at once for these path patterns."""
    patterns, places = [re.compile(path) for path in paths], asyncio.Semaphore(AT_ONCE)

    async def serve(scope: Any, receive: Any, send: Any) -> None:
        if not any(pattern.fullmatch(scope["path"]) for pattern in patterns):
            await application(scope, receive, send)
            return
        await places.acquire()
        has_place = True

        def leave() -> None:
            nonlocal has_place
            if has_place:
                has_place = False
                places.release()

        async def answer(message: Any) -> None:
            # The work is done once the answer begins, and a slow reader must not keep the place.
            leave()
            await send(message)

        try:
            await application(scope, receive, answer)
        finally:
            leave()

    return serve
