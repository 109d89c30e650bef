"""The steps that move games on when nobody sends a command."""

from games.play.actions import deadlines, lobby_seats
from games.play.queries.clocks import clock_is_running
from games.play.queries.lobby_seats import with_abandoned_seats
from games.runtime import clock, database
from games.runtime.activity import activity


async def settle_deadlines() -> None:
    if await database.write_aside(lambda: deadlines.settle_due(clock.now())):
        activity.wake()


async def follow_clocks() -> None:
    if await database.read(clock_is_running):
        activity.wake()
        await database.write_aside(lambda: deadlines.give_back_to_clocks(clock.now()))


async def free_lobby_seats() -> None:
    if ids := await database.read(with_abandoned_seats, clock.now()):
        await database.write_aside(lambda: lobby_seats.free_abandoned(ids, clock.now()))


async def look_again_at_damage() -> None:
    await database.write_aside(lambda: deadlines.look_again_at_damage(clock.now()))
