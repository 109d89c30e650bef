"""Once a second: record who this process holds, and tell each room who is there."""

from collections import defaultdict
from collections.abc import Mapping

from django.conf import settings

from games.actions import attendance
from games.engine import Game
from games.engine.absence import claim_times
from games.live import database
from games.live.frames import PresenceFrame, encode
from games.live.hub import hub
from games.live.lobby import lobby
from games.live.rooms import Room
from games.models.fields import new_id
from games.queries import presence
from games.queries.presence import Headcount
from games.runtime import clock

LOBBY = "lobby"


class RollCall:
    def __init__(self) -> None:
        self._process = new_id()
        self._recorded: dict[str, Headcount] = {}
        # Rooms that wait for someone with no socket, who may yet be seen through the API.
        self._waiting: set[str] = set()

    async def renew(self) -> None:
        rows = await database.write(attendance.renew, self._process, clock.now())
        if rows < len(self._recorded):
            # After a long outage, another process took this one for dead and cleared its rows.
            hub.stirred.update(hub.rooms)
            self._recorded.clear()

    async def take(self) -> None:
        stirred, hub.stirred = hub.stirred, set()
        hung_up, hub.hung_up = hub.hung_up, set()
        try:
            await self._record(stirred, hung_up)
        except Exception:
            hub.stirred |= stirred
            hub.hung_up |= hung_up
            raise
        # Other processes change the count without stirring anything here.
        ids = hub.rooms.keys() if settings.REDIS_URL else stirred | self._waiting
        await self._tell([hub.rooms[game_id] for game_id in ids if game_id in hub.rooms])

    async def _record(self, stirred: set[str], hung_up: set[tuple[str, str]]) -> None:
        counts = {i: hub.rooms[i].headcount() if i in hub.rooms else Headcount() for i in stirred}
        counts[LOBBY] = Headcount(watchers=len(lobby.outboxes))
        changed = {
            room: count
            for room, count in counts.items()
            if count != self._recorded.get(room, Headcount())
        }
        gone = [(room, player) for room, player in hung_up if player not in counts[room].players]
        if changed or gone:
            await database.write(attendance.record, self._process, changed, gone, clock.now())
        for room, count in changed.items():
            self._recorded[room] = count
            if count == Headcount():
                del self._recorded[room]

    async def _tell(self, rooms: list[Room]) -> None:
        elsewhere: Mapping[str, Headcount] = defaultdict(Headcount)
        if settings.REDIS_URL and rooms:
            ids = [room.id for room in rooms]
            elsewhere = await database.read(presence.headcounts, ids, clock.now(), self._process)
        counts = {r.id: self._recorded.get(r.id, Headcount()).plus(elsewhere[r.id]) for r in rooms}
        self._waiting = {r.id for r in rooms if r.game and _is_waiting(r.game, counts[r.id])}
        seen = await database.read(presence.last_seen, self._waiting) if self._waiting else {}
        for room in rooms:
            if room.game:
                frame = _frame(room.game, counts[room.id], seen.get(room.id, {}))
                room.tell_presence(encode(frame))


def _online(game: Game, count: Headcount) -> list[int]:
    people = enumerate(seat.person for seat in game.seats)
    return [seat for seat, person in people if person.bot or person.id in count.players]


def _is_waiting(game: Game, count: Headcount) -> bool:
    return not set(game.must_act) <= set(_online(game, count))


def _frame(game: Game, count: Headcount, seen: dict[str, float]) -> PresenceFrame:
    online = _online(game, count)
    return {
        "type": "presence",
        "online": online,
        "watchers": count.watchers,
        "away": [
            {"seat": seat, "claim_at": at}
            for seat, at in claim_times(game, seen).items()
            if seat not in online
        ],
    }
