"""Starting and stopping all that a server does unasked, and joining writes to their listeners."""

import asyncio
import contextvars
from contextlib import suppress

from django.conf import settings
from django.db import DatabaseError, InterfaceError

from games.actions import announcing, attendance, deadlines, downtime, jobs
from games.jobs.bots import Bots
from games.jobs.repeating import Step, repeat
from games.jobs.runner import Runner
from games.live import hub, presence
from games.live.dismissals import Dismissals
from games.live.lobby import lobby
from games.live.relay import relay
from games.queries.presence import RENEW_EVERY
from games.runtime import clock, database, outages, process

_starting: "asyncio.Task[None] | None" = None
_tasks: list["asyncio.Task[None]"] = []


async def start() -> None:
    """Start once. Nothing may be served before it returns, since it gives back downtime."""
    global _starting
    if _starting is None:
        # A fresh context, or the tasks would share the first request's database connection.
        _starting = asyncio.create_task(_start(), context=contextvars.Context())
    if not _starting.done():
        await asyncio.shield(_starting)


async def _start() -> None:
    runner = Runner()
    process.loop = asyncio.get_running_loop()
    announcing.updates.listener = hub.show_updates
    jobs.added.listener = runner.wake
    # If the database is away, the pulse says so in a moment.
    with suppress(DatabaseError, InterfaceError):
        await database.write(_resume)
    _tasks.extend(asyncio.create_task(repeat(step, pause)) for step, pause in _steps(runner))


def _resume() -> None:
    alone = not settings.REDIS_URL
    downtime.resume(clock.now(), alone=alone)
    if alone:
        attendance.forget_all()
        jobs.release(clock.now())


async def stop() -> None:
    """Call it once the sockets have closed, so that other processes stop counting them at once."""
    for task in _tasks:
        task.cancel()
    await asyncio.gather(*_tasks, return_exceptions=True)
    with suppress(TimeoutError, *outages.DATABASE_AWAY):
        async with asyncio.timeout(2):
            await presence.tracker.update()
            await database.write_aside(jobs.release, clock.now(), process.NAME)
    if settings.REDIS_URL:
        await relay.disconnect()


def _steps(runner: Runner) -> list[tuple[Step, float]]:
    """Each step, with the seconds between its runs."""
    steps: list[tuple[Step, float]] = [
        (_beat, 1),
        (_settle_deadlines, 0.2),
        (_look_again_at_damage, 30),
        (Bots().take_turns, 0.2),
        (runner.start_due, 0),
        (runner.renew, jobs.LEASE / 4),
        (hub.heal, 2),
        (lobby.refresh, 1),
        (presence.tracker.update, 1),
        (presence.tracker.renew, RENEW_EVERY),
        (Dismissals().carry_out, 1),
    ]
    return [*steps, (relay.keep_up, 1), (hub.hear_others, 0)] if settings.REDIS_URL else steps


async def _beat() -> None:
    await database.write_aside(lambda: downtime.beat(clock.now()))


async def _settle_deadlines() -> None:
    await database.write_aside(lambda: deadlines.settle_due(clock.now()))


async def _look_again_at_damage() -> None:
    await database.write_aside(lambda: deadlines.look_again_at_damage(clock.now()))
