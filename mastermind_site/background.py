"""Starting and stopping all that a server does unasked, and joining writes to their listeners.

To add work, list it in `_steps`. While nobody is connected, those run only every few seconds, until
one of them finds work and calls `activity.wake`.
"""

import asyncio
import contextvars
from contextlib import suppress

from django.conf import settings
from django.db import DatabaseError, InterfaceError, OperationalError

from games.actions import (
    announcing,
    attendance,
    deadlines,
    downtime,
    jobs,
    lobby_seats,
    sessions,
    site,
)
from games.jobs.bots import Bots
from games.jobs.parties import PartyClocks
from games.jobs.repeating import Step, repeat
from games.jobs.runner import Runner
from games.live import hub, parties, presence
from games.live.dismissals import Dismissals
from games.live.lobby import lobby
from games.live.relay import LONGEST_SILENCE, relay
from games.queries.downtime import clock_is_running
from games.queries.lobby_seats import with_abandoned_seats
from games.queries.presence import RENEW_EVERY
from games.runtime import clock, database, disk, outages, process
from games.runtime.activity import activity
from mastermind_site import damage
from mastermind_site.backups.automatic import Daily

# Seconds before a database that does not answer is reported.
LONGEST_WAIT = 5

_party_clocks = PartyClocks()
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
    # If the database is away, the heartbeat says so in a moment.
    with suppress(DatabaseError, InterfaceError):
        await database.write(_resume)
    activity.wake()
    for steps, even_asleep in ((_steps(runner), False), (_steps_even_asleep(), True)):
        loops = (repeat(step, pause, even_asleep=even_asleep) for step, pause in steps)
        _tasks.extend(map(asyncio.create_task, loops))


def _resume() -> None:
    # Read now and kept, so that no request has to make it inside its own transaction.
    site.tag()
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
            # Or the next start would take all the time spent asleep for downtime.
            await database.write_aside(downtime.beat, clock.now())
            await database.write_aside(jobs.release, clock.now(), process.NAME)
    if settings.REDIS_URL:
        await relay.disconnect()


def _steps(runner: Runner) -> list[tuple[Step, float]]:
    """Each step, with the seconds between its runs."""
    return [
        (_follow_clocks, 0.5),
        (_settle_deadlines, 0.2),
        (_look_again_at_damage, 30),
        (_free_lobby_seats, 3),
        (Bots().take_turns, 0.2),
        (runner.start_due, 0),
        (runner.renew, jobs.LEASE / 4),
        (hub.heal, 2),
        (lobby.refresh, 1),
        (presence.tracker.update, 1),
        (presence.tracker.renew, RENEW_EVERY),
        (Dismissals().carry_out, 1),
        (_settle_parties, 0.25),
        (parties.follow_boards, 0.4),
        (_delete_expired_sessions, 60 * 60),
    ]


def _steps_even_asleep() -> list[tuple[Step, float]]:
    steps: list[tuple[Step, float]] = [(_beat, 1), (_pace, 1)]
    steps.append((_scan_file, damage.SCAN_EVERY))
    if settings.REDIS_URL:
        steps += [(_keep_relay_up, 1), (_hear_others, 0)]
    if (file := disk.sqlite_file()) and settings.BACKUPS_KEPT:
        daily = Daily(file, settings.DATA_DIR, settings.SECRET_KEY, settings.BACKUPS_KEPT)
        steps.append((daily.make_if_due, 60))
    return steps


async def _pace() -> None:
    if outages.is_any_away():
        activity.wake()
    activity.pace(clock.now())


async def _scan_file() -> None:
    if file := disk.sqlite_file():
        await damage.scan(file)


async def _keep_relay_up() -> None:
    await relay.keep_up()
    with suppress(TimeoutError):
        async with asyncio.timeout(LONGEST_SILENCE / 2):
            await activity.awake.wait()


async def _hear_others() -> None:
    await hub.hear_others()
    activity.wake()


async def _beat() -> None:
    if not activity.awake.is_set():
        if downtime.beat_in_memory(clock.now()):
            return
        activity.wake()
    # A database that is frozen raises nothing, however long we wait.
    silence = OperationalError(f"it has not answered for {LONGEST_WAIT} s")
    loop = asyncio.get_running_loop()
    alarm = loop.call_later(LONGEST_WAIT, outages.note_failure, _beat, silence)
    try:
        await database.write_aside(lambda: downtime.beat(clock.now()))
    finally:
        alarm.cancel()


async def _settle_deadlines() -> None:
    if await database.write_aside(lambda: deadlines.settle_due(clock.now())):
        activity.wake()


async def _follow_clocks() -> None:
    if await database.read(clock_is_running):
        activity.wake()
        await database.write_aside(lambda: deadlines.give_back_to_clocks(clock.now()))


async def _free_lobby_seats() -> None:
    if ids := await database.read(with_abandoned_seats, clock.now()):
        await database.write_aside(lambda: lobby_seats.free_abandoned(ids, clock.now()))


async def _settle_parties() -> None:
    await parties.attendance.record()
    await _party_clocks.settle()


async def _look_again_at_damage() -> None:
    await database.write_aside(lambda: deadlines.look_again_at_damage(clock.now()))


async def _delete_expired_sessions() -> None:
    while await database.write_aside(sessions.delete_expired):
        await asyncio.sleep(0.1)
