"""Keeping the table of attendance in step with the sockets of this process.

One tracker serves every kind of `AttendedRoom`. Rooms are keyed by their subject's id, which is
random, so rooms of different kinds do not collide.
The spectators of a process that was killed are still counted for up to 15 seconds.
"""

from typing import Any

from games.live import attendance, hub
from games.live.attendance import RENEW_EVERY, SITE, Headcount
from games.live.rooms import AttendedRoom
from games.runtime import clock, database, process
from games.runtime.transactions import atomic

# For each (room id, member) whose socket has closed: the room's class, and when they were heard.
HangUps = dict[tuple[str, str], tuple[type[AttendedRoom[Any]], float]]


class Tracker:
    def __init__(self) -> None:
        self._recorded: dict[str, Headcount] = {}
        # By room, the visitors who are members there, and so are already counted as online.
        self._members: dict[str, set[str]] = {}
        self._hung_up: HangUps = {}
        self._visitors = 0
        self._renewed_at = 0.0

    def note_hang_up(self, room: AttendedRoom[Any], player: str, last_heard: float) -> None:
        if player in room.members():
            _, earlier = self._hung_up.get((room.id, player), (None, 0))
            self._hung_up[room.id, player] = type(room), max(last_heard, earlier)

    async def renew(self) -> None:
        """Mark this process's rows as current, unless that was done in the last few seconds."""
        now = clock.now()
        if abs(now - self._renewed_at) < RENEW_EVERY:
            return
        rows = await database.write_aside(attendance.renew, process.NAME, now)
        self._renewed_at = now
        if rows < len(self._recorded):
            # Rows are missing: they expired in a long outage and were deleted. Store them again.
            for each in _attended_hubs():
                each.changed.update(each.rooms)
            self._recorded.clear()

    async def update(self) -> None:
        """Store what has changed since the last call, and then let each room tell its sockets."""
        changed = {each: each.changed for each in _attended_hubs()}
        for each in changed:
            each.changed = set()
        hung_up, self._hung_up = self._hung_up, {}
        try:
            await self._record(changed, hung_up)
        except Exception:
            for each, ids in changed.items():
                each.changed |= ids
            self._hung_up = hung_up | self._hung_up
            raise
        for each, ids in changed.items():
            await each.room_type.tell_presence(each.rooms, ids, self._recorded)

    async def _record(self, changed: dict[hub.Hub[Any], set[str]], hung_up: HangUps) -> None:
        counts = {key: self._count(each, key) for each, ids in changed.items() for key in ids}
        if counts or len(hub.visitors) != self._visitors or SITE not in self._recorded:
            self._visitors = len(hub.visitors)
            elsewhere = set(hub.visitors).difference(*self._members.values())
            counts[SITE] = Headcount(watchers=len(elsewhere))
        different = {
            room: count
            for room, count in counts.items()
            if count != self._recorded.get(room, Headcount())
        }
        gone = {who: when for who, when in hung_up.items() if who[1] not in counts[who[0]].players}
        if different or gone:
            await database.write_aside(_store, different, gone, clock.now())
        for room, count in different.items():
            self._recorded[room] = count
            if count == Headcount():
                del self._recorded[room]

    def _count(self, rooms: hub.Hub[Any], room_id: str) -> Headcount:
        room: AttendedRoom[Any] | None = rooms.rooms.get(room_id)
        if room is None:
            self._members.pop(room_id, None)
            return Headcount()
        count, self._members[room_id] = room.headcount()
        return count


def _attended_hubs() -> list[hub.Hub[Any]]:
    return [each for each in hub.hubs().values() if each.tracks_presence]


@atomic
def _store(counts: dict[str, Headcount], gone: HangUps, now: float) -> None:
    attendance.record(process.NAME, counts, now)
    for (room_id, player), (room_type, last_heard) in sorted(gone.items()):
        room_type.store_hang_up(room_id, player, last_heard, now)


tracker = Tracker()
