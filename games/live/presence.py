"""Once a second: record who this process holds, and tell each room who is there."""

from collections import defaultdict
from collections.abc import Mapping

from django.conf import settings

from games.actions import attendance
from games.engine import Game
from games.live import hub
from games.live.frames import encode
from games.live.game_room import GameRoom
from games.queries import presence
from games.queries.presence import SITE, Headcount
from games.runtime import clock, database, process


class Presence:
    def __init__(self) -> None:
        self._recorded: dict[str, Headcount] = {}
        # By room, the visitors who have a seat there, and so are already counted as online.
        self._seated: dict[str, set[str]] = {}
        # Rooms with a player who has no socket, but may yet be seen through the API.
        self._incomplete: set[str] = set()
        # When each (room, seated player) whose socket has closed was last heard.
        self._hung_up: dict[tuple[str, str], float] = {}
        self._visitors = 0
        hub.games.changed = set()

    def note_hang_up(self, room: GameRoom, player: str, last_heard: float) -> None:
        if room.subject and room.subject.seat_of(player) is not None:
            self._hung_up[room.id, player] = max(
                last_heard, self._hung_up.get((room.id, player), 0)
            )

    async def renew(self) -> None:
        rows = await database.write_aside(attendance.renew, process.NAME, clock.now())
        if rows < len(self._recorded):
            # After a long outage, another process took this one for dead and cleared its rows.
            hub.games.changed = {*hub.games.rooms, *(hub.games.changed or ())}
            self._recorded.clear()

    async def update(self) -> None:
        changed, hub.games.changed = hub.games.changed or set(), set()
        hung_up, self._hung_up = self._hung_up, {}
        try:
            await self._record(changed, hung_up)
        except Exception:
            hub.games.changed |= changed
            self._hung_up = hung_up | self._hung_up
            raise
        rooms = hub.games.rooms
        # Other processes change the count without a sign here.
        ids = rooms.keys() if settings.REDIS_URL else changed | self._incomplete
        await self._tell([rooms[game_id] for game_id in ids if game_id in rooms])

    async def _record(self, changed: set[str], hung_up: dict[tuple[str, str], float]) -> None:
        counts = {game_id: self._count(game_id) for game_id in changed}
        if changed or len(hub.visitors) != self._visitors or SITE not in self._recorded:
            self._visitors = len(hub.visitors)
            counts[SITE] = Headcount(
                watchers=len(set(hub.visitors).difference(*self._seated.values()))
            )
        different = {
            room: count
            for room, count in counts.items()
            if count != self._recorded.get(room, Headcount())
        }
        gone = {who: at for who, at in hung_up.items() if who[1] not in counts[who[0]].players}
        if different or gone:
            await database.write_aside(
                attendance.record, process.NAME, different, gone, clock.now()
            )
        for room, count in different.items():
            self._recorded[room] = count
            if count == Headcount():
                del self._recorded[room]

    def _count(self, game_id: str) -> Headcount:
        if game_id not in hub.games.rooms:
            self._seated.pop(game_id, None)
            return Headcount()
        count, self._seated[game_id] = hub.games.rooms[game_id].headcount()
        return count

    async def _tell(self, rooms: list[GameRoom]) -> None:
        games = {room: room.subject for room in rooms if room.subject}
        here = {room: self._recorded.get(room.id, Headcount()) for room in games}
        self._incomplete = {room.id for room, game in games.items() if _lacks(game, here[room])}
        elsewhere: Mapping[str, Headcount] = defaultdict(Headcount)
        if ids := [room.id for room in games] if settings.REDIS_URL else list(self._incomplete):
            elsewhere = await database.read(presence.headcounts, ids, clock.now(), process.NAME)
        counts = {room: here[room].plus(elsewhere[room.id]) for room in games}
        waiting = [room.id for room in games if presence.is_waiting(games[room], counts[room])]
        seen = await database.read(presence.last_seen, waiting) if waiting else {}
        for room, game in games.items():
            room.tell_presence(encode(presence.frame(game, counts[room], seen.get(room.id, {}))))


def _lacks(game: Game, count: Headcount) -> bool:
    return any(not seat.person.bot and seat.person.id not in count.players for seat in game.seats)


tracker = Presence()
