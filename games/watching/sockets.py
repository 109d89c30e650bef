"""Sending the outlook to a game's spectators. Each process works it out once for all of them."""

import asyncio
import contextvars
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from typing import Literal
from weakref import WeakKeyDictionary, WeakValueDictionary

from typing_extensions import TypedDict

from games.engine import SPECTATOR, Game, Refusal
from games.engine.solver_shapes import Outlook
from games.engine.visibility import offers_outlook
from games.live.frames import encode
from games.live.rooms import Listener, in_turns
from games.play.sockets.room import GameRoom
from games.runtime import clock
from games.watching.analysis import outlook_of

# A busy race changes many times a second, so a room waits this many seconds between outlooks.
PAUSE = 0.25

# These threads only wait for the solver's processes.
_threads = ThreadPoolExecutor(16, "outlook")
# Each host's games use one thread at a time, so that one host cannot take them all.
_hosts: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


class OutlookFrame(TypedDict):
    """The outlook of the latest round that has begun, as the game stood at `version`."""

    type: Literal["outlook"]
    version: int
    outlook: Outlook


class Feed:
    """The latest outlook of one room, and the task that keeps it up to date."""

    def __init__(self) -> None:
        self.position: object = None
        self.outlook: Outlook | None = None
        self.worker: asyncio.Task[None] | None = None


_feeds: WeakKeyDictionary[GameRoom, Feed] = WeakKeyDictionary()


def send_outlook(room: GameRoom, listeners: Collection[Listener]) -> None:
    """Follow the state that these listeners were just sent with its outlook, if they want it."""
    game = room.subject
    if game is None or not any(_wants_it(game, listener) for listener in listeners):
        return
    if game.ended and room not in _feeds:
        return
    # A rated game has no outlook until it ends. Make its feed now, or the check above skips it.
    feed = _feeds.setdefault(room, Feed())
    if (position := _position(game)) is None:
        return
    if position != feed.position:
        if feed.worker is None or feed.worker.done():
            feed.worker = asyncio.create_task(_catch_up(room, feed), context=contextvars.Context())
    elif feed.outlook:
        newcomers = [each for each in listeners if each.outlook is not feed.outlook]
        _hand_out(game, feed.outlook, newcomers)


async def _catch_up(room: GameRoom, feed: Feed) -> None:
    loop = asyncio.get_running_loop()
    while (game := room.subject) and (position := _position(game)) not in (None, feed.position):
        host = game.seats[game.host or 0].person.id
        async with _hosts.setdefault(host, asyncio.Lock()):
            feed.outlook = await loop.run_in_executor(_threads, _work_out, game, host)
        feed.position = position
        if room.subject and _position(room.subject) == position:
            game = room.subject
        if feed.outlook:
            async for listeners in in_turns(room.listeners):
                _hand_out(game, feed.outlook, listeners)
        await asyncio.sleep(PAUSE)


def _work_out(game: Game, host: str) -> Outlook | None:
    try:
        return outlook_of(
            game, SPECTATOR, clock.now(), _rounds_begun(game), course=True, asker=host
        )
    except Refusal:
        # A page that gets no frame falls back to the HTTP route, which retries or gives the error.
        return None


def _hand_out(game: Game, outlook: Outlook, listeners: Collection[Listener]) -> None:
    if wanting := [listener for listener in listeners if _wants_it(game, listener)]:
        frame = encode(OutlookFrame(type="outlook", version=game.version, outlook=outlook))
        for listener in wanting:
            listener.outlook = outlook
            listener.outbox.put(frame)


def _wants_it(game: Game, listener: Listener) -> bool:
    return listener.wants_outlook and game.seat_of(listener.viewer.player) is None


def _rounds_begun(game: Game) -> int:
    return sum(played.started_at is not None for played in game.rounds)


def _position(game: Game) -> object:
    """Return all that the outlook depends on, or None if there is none to send.

    Spectators of a daily code or challenge do not all see the same, so they must use the route.
    """
    number = _rounds_begun(game)
    if not number or game.shared or not offers_outlook(game):
        return None
    played = game.rounds[number - 1]
    return number, played.phase, [(len(board.rows), board.status) for board in played.boards]
