"""Rooms. A room holds this process's sockets on one versioned subject, such as a game."""

import asyncio
from collections.abc import AsyncIterator, Collection, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar

from games.access.admission import Credentials
from games.engine import State, Viewer
from games.live.attendance import Headcount
from games.live.outbox import Outbox
from games.runtime import clock

LISTENERS_A_TURN = 50


class Versioned(Protocol):
    @property
    def version(self) -> int: ...


Subject = TypeVar("Subject", bound=Versioned)


@dataclass(eq=False, slots=True)
class Listener:
    outbox: Outbox
    credentials: Credentials
    viewer: Viewer
    # This is the same for every tab of one browser.
    visitor: str
    presence: str | None = None
    # A socket that wants diffs remembers the last two states that were queued for it.
    wants_changes: bool = False
    earlier: State | None = None
    latest: State | None = None
    # A socket that wants outlooks remembers the last one that was queued for it.
    wants_outlook: bool = False
    outlook: object = None


async def in_turns(listeners: Collection[Listener]) -> AsyncIterator[list[Listener]]:
    """Yield the listeners in batches, letting the event loop handle guesses between batches."""
    crowd = list(listeners)
    for start in range(0, len(crowd), LISTENERS_A_TURN):
        yield crowd[start : start + LISTENERS_A_TURN]
        await asyncio.sleep(0)


class Room(Generic[Subject]):
    """The base class of rooms. A subclass loads its subjects and builds each viewer's frame."""

    kind: ClassVar[str]

    def __init__(self, subject_id: str) -> None:
        self.id = subject_id
        self.subject: Subject | None = None
        self.listeners: set[Listener] = set()
        # Sockets that are still reading the subject keep the room open, so no update is missed.
        self.sockets = 0

    @staticmethod
    def versions(ids: Collection[str]) -> Mapping[str, int]:
        raise NotImplementedError

    @staticmethod
    def load(ids: Collection[str]) -> Mapping[str, Subject]:
        raise NotImplementedError

    @staticmethod
    def describe_change(before: Subject, after: Subject) -> Any:
        """Return a short form of the change, if other processes can apply it without a read."""
        return None

    @staticmethod
    def apply_change(subject_id: str, change: Any) -> Subject | None:
        """Return the subject after another process's change, or None if it has to be read."""
        return None

    def pass_on(self, frame: Any) -> None:
        """Deliver a frame that is not stored. Only some kinds of room have such frames."""
        raise NotImplementedError

    def frames(self, subject: Subject, viewers: set[Viewer], now: float) -> Mapping[Viewer, str]:
        raise NotImplementedError

    def version(self) -> int | None:
        """Return the version to put in a pong, by which a page can tell that it is behind."""
        return self.subject.version if self.subject else None

    def is_behind(self, version: int) -> bool:
        return self.subject is None or self.subject.version < version

    def show(self, subject: Subject) -> None:
        if self.is_behind(subject.version):
            self.subject = subject
            self._send(subject, self.listeners)

    def admit(self, listener: Listener, subject: Subject) -> None:
        self.show(subject)
        self.listeners.add(listener)
        # A name can change without a new version, so on a tie send the copy that was just read.
        same = self.subject is None or self.subject.version == subject.version
        self._send(subject if same else self.subject or subject, [listener])

    def _send(self, subject: Subject, listeners: Collection[Listener]) -> None:
        if listeners:
            frames = self.frames(subject, {each.viewer for each in listeners}, clock.now())
            for listener in listeners:
                listener.outbox.show(frames[listener.viewer])


class AttendedRoom(Room[Subject]):
    """A room in which it matters who is connected. `live.presence` keeps track of that."""

    def members(self) -> set[str]:
        """Return the players who take part, as opposed to watching."""
        raise NotImplementedError

    @staticmethod
    def store_hang_up(subject_id: str, player: str, last_heard: float, now: float) -> None:
        """Record when a member whose last socket has closed was last heard."""
        raise NotImplementedError

    @classmethod
    async def tell_presence(
        cls, rooms: Mapping[str, Self], changed: set[str], here: Mapping[str, Headcount]
    ) -> None:
        """Send presence frames, if this kind of room has any. `here` counts local sockets only."""

    def headcount(self) -> tuple[Headcount, set[str]]:
        """Return who is connected, and which of the visitors are members."""
        members = self.members()
        players = {each.visitor: each.viewer.player or "" for each in self.listeners}
        playing = {visitor for visitor, player in players.items() if player in members}
        watchers = {player or visitor for visitor, player in players.items()} - members
        # Nobody can play from a big screen, so it does not make its owner present.
        viewers = (each.viewer for each in self.listeners if not each.viewer.big_screen)
        present = {viewer.player or "" for viewer in viewers} & members
        return Headcount(frozenset(present), len(watchers)), playing


class Snapshot(NamedTuple):
    version: int
    frame: str


class SnapshotRoom(Room[Snapshot]):
    """A room that sends all viewers one frame. Versions are hashes, so any change means newer."""

    def frames(self, subject: Snapshot, viewers: set[Viewer], now: float) -> Mapping[Viewer, str]:
        return dict.fromkeys(viewers, subject.frame)

    def version(self) -> None:
        return None

    def is_behind(self, version: int) -> bool:
        return self.subject is None or self.subject.version != version
