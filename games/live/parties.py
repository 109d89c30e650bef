"""A party's socket, and keeping its room up with the boards and with who is there."""

from games.actions import parties
from games.engine import Viewer
from games.live import hub
from games.live.consumers import KnownConsumer
from games.live.party_room import PartyRoom
from games.live.rooms import Listener
from games.queries.presence import RENEW_EVERY
from games.runtime import clock, database


class PartyConsumer(KnownConsumer):
    """It only tells. Commands go by HTTP, and guesses to the entrant's game."""

    room: PartyRoom | None = None

    async def enter(self) -> None:
        party_id = self.scope["url_route"]["kwargs"]["party_id"]
        # Subscribe first and read second, so that no change falls between.
        self.room = hub.parties.enter(party_id)
        player = self.person.id if self.person else None
        party = await database.read(parties.read, party_id, player, clock.now())
        self.listener = Listener(self.outbox, self.credentials, Viewer(player), self.visitor)
        self.room.admit(self.listener, party)

    def leave(self) -> None:
        if self.room:
            if self.listener:
                self.room.listeners.discard(self.listener)
            if self.person and self.room.subject and self.room.subject.in_round:
                attendance.note_hang_up(self.room, self.person.id, clock.now() - self.silent_for)
            hub.parties.leave(self.room)

    def version(self) -> int | None:
        return self.room.subject.version if self.room and self.room.subject else None


class Attendance:
    def __init__(self) -> None:
        self._recorded_at = 0.0
        self._hung_up: dict[tuple[str, str], float] = {}

    def note_hang_up(self, room: PartyRoom, player: str, last_heard: float) -> None:
        if player not in room.players():
            self._hung_up[room.id, player] = last_heard

    async def record(self) -> None:
        """Call it before judging who is away."""
        hung_up, self._hung_up = self._hung_up, {}
        for (party_id, player), heard in hung_up.items():
            await database.write_aside(parties.note_seen, party_id, [player], heard)
        if abs((now := clock.now()) - self._recorded_at) >= RENEW_EVERY:
            self._recorded_at = now
            for room in _rooms_in_play():
                await database.write_aside(parties.note_seen, room.id, room.players(), now)


attendance = Attendance()


async def follow_boards() -> None:
    """A guess tells only its own game's room, so a party's room looks for itself."""
    if ids := [room.id for room in _rooms_in_play()]:
        for party_id, party in (await database.read(PartyRoom.load, ids)).items():
            hub.parties.show(party_id, party)


def _rooms_in_play() -> list[PartyRoom]:
    return [room for room in hub.parties.rooms.values() if room.subject and room.subject.in_round]
