"""A party's socket, and keeping its room up to date with the entrants' boards."""

from games.engine import Viewer
from games.engine.parties import Party
from games.live.consumers import RoomConsumer
from games.live.hub import Hub
from games.parties.actions import commands
from games.parties.sockets.room import PartyRoom
from games.runtime import clock, database


class PartyConsumer(RoomConsumer[PartyRoom]):
    """This socket only sends. Commands go by HTTP, and guesses go to the entrant's own game."""

    hub = Hub(PartyRoom)

    async def read(self, room: PartyRoom, player: str | None) -> tuple[Party, Viewer]:
        return await database.read(commands.read, room.id, player, clock.now()), Viewer(player)


async def follow_boards() -> None:
    """Reload each party that is in a round, since a guess tells only its own game's room."""
    hub = PartyConsumer.hub
    if ids := [room.id for room in hub.rooms.values() if room.subject and room.subject.in_round]:
        for party_id, party in (await database.read(PartyRoom.load, ids)).items():
            hub.show(party_id, party)
