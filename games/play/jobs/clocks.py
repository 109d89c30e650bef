"""The steps that move games on when nobody sends a command."""

from django.conf import settings

from games.live.relay import relay
from games.play.actions import deadlines
from games.play.queries.clocks import clock_is_running
from games.play.queries.presence import with_abandoned_seats
from games.runtime import clock, database
from games.runtime.activity import activity
from games.store import stranded


async def settle_deadlines() -> None:
    if await database.write_aside(lambda: deadlines.settle_due(clock.now())):
        activity.wake()


async def follow_clocks() -> None:
    if await database.read(clock_is_running):
        activity.wake()
        # Keep the other processes awake, so that they carry out the deadline if this one dies.
        relay.wake_others()
        await database.write_aside(lambda: deadlines.give_back_to_clocks(clock.now()))


async def wait_for_stranded_players() -> None:
    if settings.REDIS_URL and (ids := await database.read(stranded.rooms)):
        await database.write_aside(deadlines.give_back_to_stranded, ids)


async def free_lobby_seats() -> None:
    if ids := await database.read(with_abandoned_seats, clock.now()):
        await database.write_aside(lambda: deadlines.free_abandoned(ids, clock.now()))


async def look_again_at_damage() -> None:
    await database.write_aside(lambda: deadlines.look_again_at_damage(clock.now()))
