"""The base class of every socket that listens in a room."""

from typing import Any, Generic, TypeVar

from games.access import admission
from games.engine import Viewer
from games.engine.refusals import NotFound
from games.live import presence
from games.live.connection import Consumer
from games.live.hub import Hub
from games.live.rooms import AttendedRoom, Listener, Room
from games.runtime import clock, database

R = TypeVar("R", bound=Room[Any])


class RoomConsumer(Consumer, Generic[R]):
    """A socket in one of the rooms of `hub`. By default, its address holds the id of the room."""

    hub: Hub[R]
    room: R | None = None
    listener: Listener | None = None

    def subject_id(self) -> str:
        return str(self.scope["url_route"]["kwargs"][f"{self.hub.room_type.kind}_id"])

    async def read(self, room: R, player: str | None) -> tuple[Any, Viewer]:
        """Return the room's subject, and this socket's player as a viewer of it."""
        found = await database.read(room.load, [room.id])
        if not found:
            raise NotFound("There is no such thing here.")
        return found[room.id], Viewer(player)

    async def identify(self, headers: dict[str, str]) -> None:
        self.credentials = admission.credentials_in(headers)
        if self.credentials != admission.Credentials():
            self.person = await database.read(admission.identify, self.credentials)

    async def enter(self) -> None:
        # Subscribe first and read second, so that no change falls between the two.
        self.room = self.hub.enter(self.subject_id())
        subject, viewer = await self.read(self.room, self.person.id if self.person else None)
        self.listener = Listener(self.outbox, self.credentials, viewer, self.visitor)
        self.listener.wants_changes = bool(self.asked_for("changes"))
        self.listener.wants_outlook = bool(self.asked_for("outlook"))
        self.room.admit(self.listener, subject)
        self.hub.note_change(self.room.id)

    def leave(self) -> None:
        if self.room is None:
            return
        if self.listener:
            self.room.listeners.discard(self.listener)
        only_shows = self.listener is not None and self.listener.viewer.big_screen
        if self.person and not only_shows and isinstance(self.room, AttendedRoom):
            presence.tracker.note_hang_up(self.room, self.person.id, clock.now() - self.silent_for)
        self.hub.leave(self.room)

    def version(self) -> int | None:
        return self.room.version() if self.room else None
