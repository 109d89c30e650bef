"""The rooms of this process, and how updates reach them."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import Any, Generic, TypeVar

from games import features
from games.live.outbox import RECONNECT
from games.live.relay import SUBSCRIBED, relay
from games.live.rooms import AttendedRoom, Room
from games.runtime import database, outages
from games.store.announcing import Update

R = TypeVar("R", bound=Room[Any])


class Hub(Generic[R]):
    """The open rooms of one kind."""

    def __init__(self, room: type[R]) -> None:
        self.room_type = room
        self.rooms: dict[str, R] = {}
        # The rooms in which `live.presence` has to count the people again.
        self.changed: set[str] = set()
        self.tracks_presence = issubclass(room, AttendedRoom)

    def enter(self, subject_id: str) -> R:
        if subject_id not in self.rooms:
            self.rooms[subject_id] = self.room_type(subject_id)
            relay.follow(self.room_type.kind, subject_id)
        self.rooms[subject_id].sockets += 1
        return self.rooms[subject_id]

    def leave(self, room: R) -> None:
        room.sockets -= 1
        self.note_change(room.id)
        if not room.sockets:
            del self.rooms[room.id]
            relay.unfollow(room.kind, room.id)

    def note_change(self, subject_id: str) -> None:
        if self.tracks_presence:
            self.changed.add(subject_id)

    def show(self, subject_id: str, subject: Any) -> None:
        if room := self.rooms.get(subject_id):
            room.show(subject)
            self.note_change(subject_id)

    async def catch_up(self, versions: Mapping[str, int]) -> None:
        """Load the subjects whose rooms have an older version, and send them to those rooms."""
        rooms = ((self.rooms.get(subject_id), version) for subject_id, version in versions.items())
        if behind := [room.id for room, version in rooms if room and room.is_behind(version)]:
            for subject_id, subject in (await database.read(self.room_type.load, behind)).items():
                self.show(subject_id, subject)

    async def heal(self, ids: list[str]) -> None:
        if ids:
            await self.catch_up(await database.read(self.room_type.versions, ids))


# The open sockets of each visitor, on any page.
visitors: Counter[str] = Counter()

_loading: set["asyncio.Task[None]"] = set()


@cache
def hubs() -> dict[str, Hub[Any]]:
    """Return every feature's hubs, by the kind of their rooms."""
    return {hub.room_type.kind: hub for feature in features.installed() for hub in feature.hubs}


def show_updates(updates: list[Update]) -> None:
    """Send updates that this process committed to its own rooms and to other processes."""
    to_load = []
    for update in updates:
        if relay.is_up:
            room_type = hubs()[update.kind].room_type
            change = update.before and room_type.describe_change(update.before, update.subject)
            message = {"type": "version", "version": update.version, "change": change}
            relay.publish(update.kind, update.id, message)
        if update.subject is not None:
            hubs()[update.kind].show(update.id, update.subject)
        elif update.id in hubs()[update.kind].rooms:
            to_load.append(update)
    if to_load:
        task = asyncio.create_task(_load(to_load))
        _loading.add(task)
        task.add_done_callback(_loading.discard)


async def hear_others() -> None:
    """Apply the updates that other processes have relayed, loading their subjects in one batch."""
    heard = await relay.incoming.take()
    relayed = [(kind, key, message) for kind, key, message in heard if message is not SUBSCRIBED]
    for kind, subject_id, message in relayed:
        hub, change = hubs()[kind], message.get("change")
        if change and (subject := hub.room_type.apply_change(subject_id, change)):
            hub.show(subject_id, subject)
    await _load([Update(k, i, m["version"]) for k, i, m in relayed if m["type"] == "version"])
    for kind, subject_id, message in relayed:
        if message["type"] != "version" and (room := hubs()[kind].rooms.get(subject_id)):
            room.pass_on(message)
    # A room does not wait for Redis before its first read, so it checks again once subscribed.
    with suppress(*outages.DATABASE_AWAY):
        for kind, hub in hubs().items():
            await hub.heal([i for k, i, m in heard if k == kind and m is SUBSCRIBED])


async def heal() -> None:
    """Compare every room with the database, and send any update that it missed."""
    for hub in hubs().values():
        await hub.heal(list(hub.rooms))


def send_sockets_away() -> None:
    """Ask every socket in a room to reconnect, so that it may reach another process."""
    for room in [room for hub in hubs().values() for room in hub.rooms.values()]:
        for listener in room.listeners:
            listener.outbox.close(RECONNECT)


async def _load(updates: list[Update]) -> None:
    newest: dict[str, dict[str, int]] = defaultdict(dict)
    for kind, subject_id, version, *_ in updates:
        newest[kind][subject_id] = max(version, newest[kind].get(subject_id, version))
    # An outage can be ignored here, because `heal` finds these versions again and reports it.
    with suppress(*outages.DATABASE_AWAY):
        for kind, versions in newest.items():
            await hubs()[kind].catch_up(versions)
