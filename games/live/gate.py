"""A private site's gate for sockets. It refuses outsiders, and disconnects anyone put out."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from django.conf import settings

from games.access import admission
from games.live.outbox import RECONNECT, SEND_FAILED, WRONG_TOKEN
from games.runtime import database, outages

Application = Callable[[Any, Any, Any], Awaitable[None]]


@dataclass(eq=False)
class _Passage:
    """One socket that is at the gate or has passed it. `player` is None until it is known."""

    credentials: admission.Credentials
    # Making this expire interrupts the socket's consumer, whatever it is waiting for.
    cut_off: asyncio.Timeout
    player: str | None = None


_passages: set[_Passage] = set()


def gated(application: Application) -> Application:
    async def gate(scope: Any, receive: Any, send: Any) -> None:
        await (
            _guard(application, scope, receive, send)
            if settings.PRIVATE
            else application(scope, receive, send)
        )

    return gate


async def _guard(application: Application, scope: Any, receive: Any, send: Any) -> None:
    passage = _Passage(admission.credentials_in(admission.headers_of(scope)), asyncio.timeout(None))
    accepted, code = False, WRONG_TOKEN

    async def noting_acceptance(message: dict[str, Any]) -> None:
        nonlocal accepted
        accepted |= message["type"] == "websocket.accept"
        await send(message)

    try:
        async with passage.cut_off:
            # List the socket before checking it, so `check_again` cannot miss it meanwhile.
            _passages.add(passage)
            inside, passage.player = await database.read(admission.at_gate, passage.credentials)
            if inside:
                await application(scope, receive, noting_acceptance)
                return
            await receive()
    except TimeoutError:
        if not passage.cut_off.expired():
            raise
        # A browser may have a new session by now, so it is told to reconnect and be checked again.
        code = WRONG_TOKEN if passage.credentials.authorization else RECONNECT
    except outages.DATABASE_AWAY:
        code = RECONNECT
    finally:
        _passages.discard(passage)
    with suppress(*SEND_FAILED):
        if not accepted:
            # A browser learns a close code only from a socket that was accepted.
            await send({"type": "websocket.accept"})
        await send({"type": "websocket.close", "code": code})


async def check_again(players: Collection[str]) -> None:
    """End those sockets of these players whose session or token no longer lets them in."""
    for passage in list(_passages):
        if passage.player is None or passage.player in players:
            inside, player = await database.read(admission.at_gate, passage.credentials)
            # Signing in changes a guest's player id, and later checks must match the new id.
            passage.player = player
            if not inside and passage in _passages and not passage.cut_off.expired():
                passage.cut_off.reschedule(0)
