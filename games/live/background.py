"""The work that nobody asks for: the pulse, deadlines, presence and healing."""

import asyncio
import contextvars
import logging
from collections.abc import Awaitable, Callable
from typing import Any

from django.conf import settings
from django.db import DatabaseError, InterfaceError

from games import clock
from games.actions import attendance, downtime, play
from games.actions.tables import games_changed
from games.engine import Game
from games.live import database, sweep
from games.live.bots import Bots
from games.live.dismissals import Dismissals
from games.live.hub import hub
from games.live.lobby import lobby
from games.live.presence import RollCall
from games.live.relay import relay
from games.queries.presence import RENEW_EVERY

logger = logging.getLogger(__name__)

Job = Callable[[], Awaitable[None]]

_starting: "asyncio.Task[None] | None" = None
_tasks: list["asyncio.Task[None]"] = []


async def start() -> None:
    """Start once. Nothing may be served before it returns, since it gives back downtime."""
    global _starting
    if _starting is None or (_starting.done() and _starting.exception()):
        # A fresh context, or the tasks would share the first request's database connection.
        _starting = asyncio.create_task(_start(), context=contextvars.Context())
    if not _starting.done() or _starting.exception():
        await asyncio.shield(_starting)


async def _start() -> None:
    alone = not settings.REDIS_URL
    await database.write(lambda: downtime.beat(clock.now(), alone=alone))
    if alone:
        await database.write(attendance.forget_all)
    else:
        await relay.connect()
    loop = asyncio.get_running_loop()

    def announce(games: list[Game], **_: Any) -> None:
        loop.call_soon_threadsafe(hub.announce, games)

    games_changed.connect(announce, weak=False)
    _tasks.extend(asyncio.create_task(_repeat(job, pause)) for job, pause in _jobs())


def _jobs() -> list[tuple[Job, float]]:
    """Each job, with the seconds between its runs."""
    roll_call = RollCall()
    jobs: list[tuple[Job, float]] = [
        (_beat, 1),
        (_settle_deadlines, 0.2),
        (Bots().take_turns, 0.2),
        (sweep.listening().review_one, sweep.PAUSE),
        (hub.heal, 2),
        (lobby.refresh, 1),
        (roll_call.take, 1),
        (roll_call.renew, RENEW_EVERY),
        (Dismissals().carry_out, 1),
    ]
    return [*jobs, (relay.send_next, 0), (_hear_others, 0)] if settings.REDIS_URL else jobs


async def _beat() -> None:
    await database.write(lambda: downtime.beat(clock.now()))


async def _settle_deadlines() -> None:
    await database.write(lambda: play.settle_due(clock.now()))


async def _hear_others() -> None:
    game_id, news = await relay.receive()
    if news["type"] == "version":
        await hub.catch_up({game_id: news["version"]})
    elif room := hub.rooms.get(game_id):
        room.pass_on(news)


async def _repeat(job: Job, pause: float) -> None:
    """Run a job for ever. A failure is logged once, and again only after it has recovered."""
    failing = False
    while True:
        try:
            await job()
        except Exception as error:
            if not failing:
                expected = isinstance(error, DatabaseError | InterfaceError)
                logger.error("%s failed: %s", job.__qualname__, error, exc_info=not expected)
            failing = True
        else:
            failing = False
        await asyncio.sleep(max(pause, 1) if failing else pause)
