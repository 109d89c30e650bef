"""Starting and stopping the server's background work, and connecting signals to their listeners.

The machinery's own steps are listed here. A feature lists its steps in its `feature.py`.
"""

import asyncio
import contextvars
from contextlib import suppress

from django.conf import settings
from django.db import DatabaseError, InterfaceError, OperationalError

from games import features
from games.features import Step
from games.jobs import actions as jobs
from games.jobs.repeating import repeat
from games.jobs.runner import Runner
from games.live import attendance, hub, presence
from games.live.relay import LONGEST_SILENCE, relay
from games.live.sign_outs import SignOuts
from games.runtime import clock, database, disk, outages, process
from games.runtime.activity import activity
from games.store import announcing, downtime, site, stranded
from mastermind_site import damage
from mastermind_site.backups import ageing
from mastermind_site.backups.automatic import Daily

# Seconds before a database that does not answer is reported.
LONGEST_WAIT = 5
# After this many seconds without the database, sockets are told to reconnect to another process.
CUT_OFF_AFTER = 10

_starting: "asyncio.Task[None] | None" = None
_tasks: list["asyncio.Task[None]"] = []


async def start() -> None:
    """Start the background work once. Serve nothing until it returns, as it records downtime."""
    global _starting
    if _starting is None:
        # Without a fresh context, the tasks would share the first request's database connection.
        _starting = asyncio.create_task(_start(), context=contextvars.Context())
    if not _starting.done():
        await asyncio.shield(_starting)


async def _start() -> None:
    runner = Runner()
    process.loop = asyncio.get_running_loop()
    announcing.updates.listener = hub.show_updates
    jobs.added.listener = runner.wake
    # If the database is down, the heartbeat reports that in a moment.
    with suppress(DatabaseError, InterfaceError):
        await database.write(_resume)
    activity.wake()
    for steps, even_asleep in ((_steps(runner), False), (_steps_even_asleep(), True)):
        loops = (repeat(step, pause, even_asleep=even_asleep) for step, pause in steps)
        _tasks.extend(map(asyncio.create_task, loops))


def _resume() -> None:
    # The tag is cached here, so that no request has to create it inside its own transaction.
    site.tag()
    alone = not settings.REDIS_URL
    downtime.resume(clock.now(), alone=alone)
    if alone:
        attendance.forget_all()
        jobs.release(clock.now())


async def stop() -> None:
    """Stop the background work. Call it after the sockets close, so they stop being counted."""
    for task in _tasks:
        task.cancel()
    await asyncio.gather(*_tasks, return_exceptions=True)
    with suppress(TimeoutError, *outages.DATABASE_AWAY):
        async with asyncio.timeout(2):
            await presence.tracker.update()
            # Without a final heartbeat, the next start would count idle time as downtime.
            await database.write_aside(downtime.beat, clock.now())
            await database.write_aside(jobs.release, clock.now(), process.NAME)
    if settings.REDIS_URL:
        await relay.disconnect()


def _steps(runner: Runner) -> list[Step]:
    return [
        Step(runner.start_due, 0),
        Step(runner.renew, jobs.LEASE / 4),
        Step(hub.heal, 2),
        Step(presence.tracker.update, 1),
        Step(presence.tracker.renew, 1),
        Step(SignOuts().carry_out, 1),
        *(step for feature in features.installed() for step in feature.steps),
    ]


def _steps_even_asleep() -> list[Step]:
    steps = [Step(_beat, 1), Step(_pace, 1), Step(_scan_file, damage.SCAN_EVERY)]
    steps.append(Step(_remove_old_copies, 60 * 60))
    if settings.REDIS_URL:
        steps += [Step(_keep_relay_up, 1), Step(hub.hear_others, 0)]
        steps.append(Step(_send_sockets_away_if_cut_off, 1))
    if (file := disk.sqlite_file()) and settings.BACKUPS_KEPT:
        daily = Daily(file, settings.DATA_DIR, settings.SECRET_KEY, settings.BACKUPS_KEPT)
        steps.append(Step(daily.make_if_due, 60))
    return steps


async def _pace() -> None:
    if outages.is_any_away():
        activity.wake()
    activity.pace(clock.now())


async def _scan_file() -> None:
    if file := disk.sqlite_file():
        await damage.scan(file)


async def _remove_old_copies() -> None:
    await asyncio.to_thread(ageing.remove_old, settings.DATA_DIR, clock.now())


async def _keep_relay_up() -> None:
    await relay.keep_up()
    with suppress(TimeoutError):
        async with asyncio.timeout(LONGEST_SILENCE / 2):
            await activity.awake.wait()


async def _send_sockets_away_if_cut_off() -> None:
    if outages.is_away(outages.DATABASE) and downtime.since_last_beat(clock.now()) > CUT_OFF_AFTER:
        hub.send_sockets_away()


async def _beat() -> None:
    if not activity.awake.is_set():
        if downtime.beat_in_memory(clock.now()):
            return
        activity.wake()
    # A frozen database never raises an error, so a timer reports the outage.
    silence = OperationalError(f"it has not answered for {LONGEST_WAIT} s")
    loop = asyncio.get_running_loop()
    alarm = loop.call_later(LONGEST_WAIT, outages.note_failure, _beat, silence)
    try:
        await database.write_aside(_store_beat)
    finally:
        alarm.cancel()


def _store_beat() -> None:
    downtime.beat(clock.now())
    if settings.REDIS_URL:
        stranded.beat(process.NAME)
