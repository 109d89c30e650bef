"""One game and the sockets that this process holds on it."""

from dataclasses import dataclass

from games.access.admission import Credentials
from games.engine import Game, Viewer, view
from games.engine.visibility import Audience, audience_of, draft_reader
from games.live.frames import DraftFrame, ReactionFrame, encode
from games.live.outbox import Outbox
from games.queries.presence import Headcount
from games.runtime import clock


@dataclass(eq=False, slots=True)
class Listener:
    outbox: Outbox
    credentials: Credentials
    viewer: Viewer
    presence: str | None = None


class Room:
    def __init__(self, game_id: str) -> None:
        self.id = game_id
        self.game: Game | None = None
        self.listeners: set[Listener] = set()
        # Sockets that are still reading the game keep the room open, so that no news is missed.
        self.visitors = 0

    def show(self, game: Game) -> None:
        """Send everyone their view of a newer state, encoded once for each audience."""
        if self.game and game.version <= self.game.version:
            return
        self.game, now = game, clock.now()
        by_viewer: dict[Viewer, str] = {}
        by_audience: dict[Audience, str] = {}
        for listener in self.listeners:
            viewer = listener.viewer
            if viewer not in by_viewer:
                audience = audience_of(game, viewer, now)
                if audience not in by_audience:
                    by_audience[audience] = _state_frame(game, viewer, now)
                by_viewer[viewer] = by_audience[audience]
            listener.outbox.show(by_viewer[viewer])

    def admit(self, listener: Listener, game: Game) -> None:
        self.show(game)
        newest = self.game if self.game and self.game.version > game.version else game
        self.listeners.add(listener)
        listener.outbox.show(_state_frame(newest, listener.viewer, clock.now()))

    def pass_on(self, frame: DraftFrame | ReactionFrame) -> None:
        """Hand a draft to the maker, or a reaction to the players."""
        if self.game is None:
            return
        seats = range(len(self.game.seats))
        readers = [draft_reader(self.game, frame["seat"])] if frame["type"] == "draft" else seats
        players = {self.game.seats[seat].person.id for seat in readers if seat is not None}
        text = encode(frame)
        for listener in self.listeners:
            if listener.viewer.player in players:
                listener.outbox.put(text)

    def tell_presence(self, frame: str) -> None:
        for listener in self.listeners:
            if listener.presence != frame:
                listener.presence = frame
                listener.outbox.put(frame)

    def headcount(self) -> Headcount:
        seated = {seat.person.id for seat in self.game.seats} if self.game else set()
        present = [listener.viewer.player for listener in self.listeners]
        known = {player for player in present if player}
        return Headcount(frozenset(known & seated), len(known - seated) + present.count(None))


def _state_frame(game: Game, viewer: Viewer, now: float) -> str:
    return encode({"type": "state", "state": view(game, viewer, now)})
