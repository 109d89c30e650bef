"""A party's socket and room, which batches changes so that each phone gets a few small frames."""

import asyncio
import time
from collections.abc import Collection
from typing import Any, Literal

from typing_extensions import TypedDict

from games.engine import Viewer
from games.engine.parties import Party, PartyState, views
from games.live.consumers import RoomConsumer
from games.live.frames import encode
from games.live.hub import Hub
from games.live.rooms import AttendedRoom, Listener
from games.parties import store
from games.parties.actions import commands
from games.runtime import clock, database
from games.store.announcing import UNKNOWN_VERSION

# Frames are at least this many seconds apart.
INTERVAL = 0.5
# These fields change with every entrant, so a phone is sent them less often in a large party.
COUNTS = ("entrants", "solved", "standings")
SECONDS_PER_ENTRANT = 0.025


class PartyFrame(TypedDict):
    type: Literal["party"]
    party: PartyState


class PartyRoom(AttendedRoom[Party]):
    kind = "party"
    versions = staticmethod(store.versions)
    load = staticmethod(store.load)

    def __init__(self, subject_id: str) -> None:
        super().__init__(subject_id)
        self._sent: dict[Listener, tuple[PartyState, float]] = {}
        self._flushed_at = 0.0
        self._timer: asyncio.TimerHandle | None = None

    def is_behind(self, version: int) -> bool:
        return version == UNKNOWN_VERSION or super().is_behind(version)

    def show(self, subject: Party) -> None:
        if self.is_behind(subject.version):
            self.subject = subject
            self._flush_soon()

    def _flush_soon(self) -> None:
        if self._timer is None:
            wait = self._flushed_at + INTERVAL - time.monotonic()
            self._timer = asyncio.get_running_loop().call_later(max(0, wait), self._flush)

    def _flush(self) -> None:
        self._timer, self._flushed_at = None, time.monotonic()
        self._sent = {each: sent for each, sent in self._sent.items() if each in self.listeners}
        if self.subject:
            self._send(self.subject, self.listeners)

    def _send(self, subject: Party, listeners: Collection[Listener]) -> None:
        states = views(subject, {each.viewer.player for each in listeners}, clock.now())
        now = time.monotonic()
        for listener in listeners:
            state = states[listener.viewer.player]
            wait = _wait_before(state, self._sent.get(listener), now)
            if wait is not None and wait <= 0:
                self._sent[listener] = state, now
                listener.outbox.show(encode({"type": "party", "party": state}))
            elif wait:
                self._flush_soon()

    def members(self) -> set[str]:
        return {entrant.player for entrant in self.subject.entrants} if self.subject else set()

    @staticmethod
    def store_hang_up(subject_id: str, player: str, last_heard: float, now: float) -> None:
        commands.note_seen(subject_id, player, last_heard)


def _wait_before(
    state: PartyState, sent: tuple[PartyState, float] | None, now: float
) -> float | None:
    """Return the seconds to wait before sending this state, or None if it has nothing new."""
    if sent is None:
        return 0
    before: Any = sent[0]
    changed = {key for key, value in state.items() if value != before[key]} - {"version", "now"}
    if not changed:
        return None
    if state["hosting"] or not changed.issubset(COUNTS):
        return 0
    return sent[1] + state["entrants"] * SECONDS_PER_ENTRANT - now


class PartyConsumer(RoomConsumer[PartyRoom]):
    """This socket only sends. Commands go by HTTP, and guesses go to the entrant's own game."""

    hub = Hub(PartyRoom)

    async def read(self, room: PartyRoom, player: str | None) -> tuple[Party, Viewer]:
        party = await database.read(commands.read, room.id, player, clock.now())
        return party, Viewer(player, club=party.club)


async def follow_boards() -> None:
    """Reload each party that is in a round, since a party's room is not notified of guesses."""
    hub = PartyConsumer.hub
    if ids := [room.id for room in hub.rooms.values() if room.subject and room.subject.in_round]:
        for party_id, party in (await database.read(PartyRoom.load, ids)).items():
            hub.show(party_id, party)
