"""The lobby: one snapshot a second for everyone on the home and watch pages."""

from collections.abc import Sequence
from typing import TypeVar

from games.live import diffs
from games.live.connection import Consumer
from games.live.frames import encode
from games.live.outbox import Outbox
from games.play.queries.lists import LIVE_BOARDS, PAGE_SIZE, Lobby, Summary, lobby_snapshot
from games.runtime import clock, database

Listed = TypeVar("Listed", bound=Summary)

# `LightFeed` sends a page at most this much, for each live board that the page shows.
BYTES_A_SECOND_A_BOARD = 150
FEWEST_BOARDS = 5


class LobbyConsumer(Consumer):
    async def enter(self) -> None:
        boards = self.asked_for("boards") or LIVE_BOARDS
        await lobby.admit(self.outbox, self.asked_for("changes") and boards)

    def leave(self) -> None:
        lobby.leave(self.outbox)


class WholeFeed:
    def __init__(self) -> None:
        self.outboxes: set[Outbox] = set()
        self.frame: str | None = None

    def show(self, snapshot: Lobby, now: float) -> None:
        frame = encode(snapshot)
        if frame != self.frame:
            self.frame = frame
            for outbox in self.outboxes:
                outbox.show(frame)


class LightFeed(WholeFeed):
    """Sends only changes, and pauses after a large one, to limit the data that a phone uses."""

    def __init__(self, boards: int) -> None:
        super().__init__()
        self._boards = boards
        self._shown: Lobby | None = None
        self._sent_at = self._rests_until = 0.0

    def show(self, snapshot: Lobby, now: float) -> None:
        old = self._shown
        if self._sent_at <= now < self._rests_until:
            return
        new = self._shown = snapshot | {
            "open": _keep_places(old["open"] if old else [], snapshot["open"], PAGE_SIZE),
            "live": _keep_places(old["live"] if old else [], snapshot["live"], self._boards),
        }
        if old is None:
            super().show(new, now)
        elif different := diffs.between(old, new):
            self.frame = encode(new)
            text = encode({"type": "changes", "after": None, "set": different})
            self._sent_at = now
            self._rests_until = now + len(text) / (BYTES_A_SECOND_A_BOARD * self._boards)
            for outbox in self.outboxes:
                outbox.show(self.frame if outbox.has_state else text)


def _keep_places(shown: Sequence[Listed], listed: Sequence[Listed], most: int) -> list[Listed]:
    """Return up to `most` games. Those already shown keep their places; new ones fill the gaps."""
    by_id = {game["id"]: game for game in listed}
    places = [by_id.pop(game["id"], None) for game in shown]
    newcomers = iter(by_id.values())
    places = [game or next(newcomers, None) for game in places]
    return [game for game in (*places, *newcomers) if game][:most]


class Feeds:
    def __init__(self) -> None:
        # The key is the number of live boards in a `LightFeed`, or None for the `WholeFeed`.
        self._feeds: dict[int | None, WholeFeed] = {}

    async def admit(self, outbox: Outbox, boards: int | None) -> None:
        boards = boards and min(max(boards, FEWEST_BOARDS), LIVE_BOARDS)
        if boards not in self._feeds:
            self._feeds[boards] = LightFeed(boards) if boards else WholeFeed()
        feed = self._feeds[boards]
        feed.outboxes.add(outbox)
        if feed.frame:
            outbox.show(feed.frame)
        else:
            await self.refresh()

    def leave(self, outbox: Outbox) -> None:
        for boards, feed in list(self._feeds.items()):
            feed.outboxes.discard(outbox)
            if not feed.outboxes:
                del self._feeds[boards]

    async def refresh(self) -> None:
        if self._feeds:
            snapshot = await database.read(lobby_snapshot, clock.now())
            for feed in self._feeds.values():
                feed.show(snapshot, clock.now())


lobby = Feeds()
