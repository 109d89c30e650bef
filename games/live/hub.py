"""The rooms of this process, and how updates reach them."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Generic, TypeVar

from games.actions.announcing import Update
from games.engine.rows_added import RowsAdded, rows_added
from games.live.game_room import GameRoom
from games.live.inbox import ChallengeRoom, InboxRoom
from games.live.party_room import PartyRoom
from games.live.relay import relay
from games.live.rooms import Room
from games.runtime import database, outages
from games.store import cache

R = TypeVar("R", bound=Room[Any])


class Hub(Generic[R]):
    """The open rooms of one kind."""

    def __init__(self, room: type[R]) -> None:
        self.room_type = room
        self.rooms: dict[str, R] = {}
        # Rooms whose sockets or subject may have changed, until whoever cares has looked.
        self.changed: set[str] | None = None

    def enter(self, subject_id: str) -> R:
        if subject_id not in self.rooms:
            self.rooms[subject_id] = self.room_type(subject_id)
        self.rooms[subject_id].sockets += 1
        return self.rooms[subject_id]

    def leave(self, room: R) -> None:
        room.sockets -= 1
        self.note_change(room.id)
        if not room.sockets:
            del self.rooms[room.id]

    def note_change(self, subject_id: str) -> None:
        if self.changed is not None:
            self.changed.add(subject_id)

    def show(self, subject_id: str, subject: Any) -> None:
        if room := self.rooms.get(subject_id):
            room.show(subject)
            self.note_change(subject_id)

    async def catch_up(self, versions: Mapping[str, int]) -> None:
        """Load and show those of these subjects whose rooms are behind."""
        rooms = ((self.rooms.get(subject_id), version) for subject_id, version in versions.items())
        if behind := [room.id for room, version in rooms if room and room.is_behind(version)]:
            for subject_id, subject in (await database.read(self.room_type.load, behind)).items():
                self.show(subject_id, subject)

    async def heal(self) -> None:
        if self.rooms:
            await self.catch_up(await database.read(self.room_type.versions, list(self.rooms)))


games = Hub(GameRoom)
parties = Hub(PartyRoom)
HUBS: dict[str, Hub[Any]] = {
    GameRoom.kind: games,
    PartyRoom.kind: parties,
    InboxRoom.kind: Hub(InboxRoom),
    ChallengeRoom.kind: Hub(ChallengeRoom),
}
# The open sockets of each visitor, on any page.
visitors: Counter[str] = Counter()

_loading: set["asyncio.Task[None]"] = set()


def show_updates(updates: list[Update]) -> None:
    """These were committed by this process."""
    to_load = []
    for update in updates:
        if relay.is_up:
            rows = update.before and rows_added(update.before, update.subject)
            message = {"type": "version", "version": update.version, "rows": rows}
            relay.publish(update.kind, update.id, message)
        if update.subject is not None:
            HUBS[update.kind].show(update.id, update.subject)
        elif update.id in HUBS[update.kind].rooms:
            to_load.append(update)
    if to_load:
        task = asyncio.create_task(_load(to_load))
        _loading.add(task)
        task.add_done_callback(_loading.discard)


async def hear_others() -> None:
    """Whatever other processes relayed during one load shares the next."""
    relayed = await relay.incoming.take()
    for _, game_id, message in relayed:
        if message.get("rows") and (game := cache.add_rows(game_id, RowsAdded(*message["rows"]))):
            games.show(game_id, game)
    await _load([Update(k, i, m["version"]) for k, i, m in relayed if m["type"] == "version"])
    for _, game_id, message in relayed:
        if message["type"] != "version" and (room := games.rooms.get(game_id)):
            room.pass_on(message)


async def heal() -> None:
    """The database is the only truth: whatever update was missed is found here."""
    for hub in HUBS.values():
        await hub.heal()


async def _load(updates: list[Update]) -> None:
    newest: dict[str, dict[str, int]] = defaultdict(dict)
    for kind, subject_id, version, *_ in updates:
        newest[kind][subject_id] = max(version, newest[kind].get(subject_id, version))
    # Healing finds these versions again, and reports the outage.
    with suppress(*outages.DATABASE_AWAY):
        for kind, versions in newest.items():
            await HUBS[kind].catch_up(versions)
