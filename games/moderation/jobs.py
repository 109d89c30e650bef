"""Lifting expired bans. End times are stored, so any process can lift one, even after downtime."""

from games.moderation.actions import acts
from games.moderation.queries.cases import served_bans
from games.runtime import clock, database


async def end_served_bans() -> None:
    for player_id in await database.read(served_bans, clock.now()):
        await database.write_aside(acts.end_served_ban, player_id, clock.now())
