"""The work that nobody asks for: the pulse, deadlines, presence and healing."""

import asyncio
import contextvars
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.db import DatabaseError, InterfaceError

from games.actions import attendance, downtime, play
from games.actions.changes import games_changed
from games.engine import Game
from games.live import database, sweep
from games.live.bots import Bots
from games.live.dismissals import Dismissals
from games.live.hub import hub
from games.live.lobby import lobby
from games.live.presence import RollCall
from games.live.relay import relay
from games.queries.presence import RENEW_EVERY
from games.runtime import clock, outages

logger = logging.getLogger(__name__)

Job = Callable[[], Awaitable[None]]

_starting: "asyncio.Task[None] | None" = None
_tasks: list["asyncio.Task[None]"] = []
_roll_call = RollCall()


async def start() -> None:
    """Start once. Nothing may be served before it returns, since it gives back downtime."""
    global _starting
    if _starting is None:
        # A fresh context, or the tasks would share the first request's database connection.
        _starting = asyncio.create_task(_start(), context=contextvars.Context())
    if not _starting.done():
        await asyncio.shield(_starting)


async def _start() -> None:
    loop = asyncio.get_running_loop()

    def announce(games: list[Game], **_: Any) -> None:
        loop.call_soon_threadsafe(hub.announce, games)

    games_changed.connect(announce, weak=False)
    # If the database is away, the pulse says so in a moment.
    with suppress(DatabaseError, InterfaceError):
        await database.write(_resume)
    _tasks.extend(asyncio.create_task(_repeat(job, pause)) for job, pause in _jobs())


def _resume() -> None:
    alone = not settings.REDIS_URL
    downtime.resume(clock.now(), alone=alone)
    if alone:
        attendance.forget_all()


async def stop() -> None:
    """Call it once the sockets have closed, so that other processes stop counting them at once."""
    for task in _tasks:
        task.cancel()
    await asyncio.gather(*_tasks, return_exceptions=True)
    with suppress(TimeoutError, *outages.DATABASE_AWAY):
        async with asyncio.timeout(2):
            await _roll_call.take()
    if settings.REDIS_URL:
        await relay.disconnect()


def _jobs() -> list[tuple[Job, float]]:
    """Each job, with the seconds between its runs."""
    jobs: list[tuple[Job, float]] = [
        (_beat, 1),
        (_settle_deadlines, 0.2),
        (Bots().take_turns, 0.2),
        (sweep.listening().review_one, sweep.PAUSE),
        (hub.heal, 2),
        (lobby.refresh, 1),
        (_roll_call.take, 1),
        (_roll_call.renew, RENEW_EVERY),
        (Dismissals().carry_out, 1),
    ]
    return [*jobs, (relay.keep_up, 1), (_hear_others, 0)] if settings.REDIS_URL else jobs


async def _beat() -> None:
    await database.write(lambda: downtime.beat(clock.now()))


async def _settle_deadlines() -> None:
    await database.write(lambda: play.settle_due(clock.now()))


async def _hear_others() -> None:
    """Whatever news came during one load shares the next."""
    versions: dict[str, int] = {}
    gestures = []
    for game_id, news in await relay.incoming.take():
        if news["type"] == "version":
            versions[game_id] = max(news["version"], versions.get(game_id, 0))
        else:
            gestures.append((game_id, news))
    # Healing finds these versions again, and reports the outage.
    with suppress(*outages.DATABASE_AWAY):
        await hub.catch_up(versions)
    for game_id, gesture in gestures:
        if room := hub.rooms.get(game_id):
            room.pass_on(gesture)


async def _repeat(job: Job, pause: float) -> None:
    """Run a job until told to stop. A fault is logged once, and again only after a recovery."""
    fault = None
    while True:
        wait = pause
        try:
            await job()
        except (Exception, asyncio.CancelledError) as error:
            if (task := asyncio.current_task()) and task.cancelling():
                raise
            if outages.note_failure(job, error):
                wait = 1
            else:
                if type(error) is not fault:
                    logger.exception("The background job %s failed", job.__qualname__)
                fault, wait = type(error), max(pause, 1)
        else:
            fault = None
            outages.note_success(job)
        await asyncio.sleep(wait)
