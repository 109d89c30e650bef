"""A room: the sockets that this process holds on one thing that has a version."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import ClassVar, Generic, Protocol, TypeVar

from games.access.admission import Credentials
from games.engine import State, Viewer
from games.live.outbox import Outbox
from games.runtime import clock


class Versioned(Protocol):
    @property
    def version(self) -> int: ...


Subject = TypeVar("Subject", bound=Versioned)


@dataclass(eq=False, slots=True)
class Listener:
    outbox: Outbox
    credentials: Credentials
    viewer: Viewer
    # The same for every tab of one browser.
    visitor: str
    presence: str | None = None
    # On the lighter feed: the last two states that it was to be sent.
    wants_changes: bool = False
    earlier: State | None = None
    latest: State | None = None


class Room(Generic[Subject]):
    """A kind of room says how its subjects are read, and what each viewer is sent."""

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

    def frames(self, subject: Subject, viewers: set[Viewer], now: float) -> Mapping[Viewer, str]:
        raise NotImplementedError

    def is_behind(self, version: int) -> bool:
        return self.subject is None or self.subject.version < version

    def show(self, subject: Subject) -> None:
        if self.is_behind(subject.version):
            self.subject = subject
            self._send(subject, self.listeners)

    def admit(self, listener: Listener, subject: Subject) -> None:
        self.show(subject)
        self.listeners.add(listener)
        # At the same version, the one just read has the newer names.
        same = self.subject is None or self.subject.version == subject.version
        self._send(subject if same else self.subject or subject, [listener])

    def _send(self, subject: Subject, listeners: Collection[Listener]) -> None:
        if listeners:
            frames = self.frames(subject, {each.viewer for each in listeners}, clock.now())
            for listener in listeners:
                listener.outbox.show(frames[listener.viewer])
