"""The room of a game, where players also send each other drafts and reactions."""

from collections.abc import Mapping

from games import store
from games.engine import Game, Viewer
from games.engine.visibility import audience_of, draft_reader, views
from games.live.frames import DraftFrame, ReactionFrame, encode
from games.live.rooms import Room
from games.queries.presence import Headcount


class GameRoom(Room[Game]):
    kind = "game"
    versions = staticmethod(store.versions)
    load = staticmethod(store.load)

    def frames(self, subject: Game, viewers: set[Viewer], now: float) -> Mapping[Viewer, str]:
        """Encoded once for each audience."""
        audiences = {viewer: audience_of(subject, viewer, now) for viewer in viewers}
        states = views(subject, set(audiences.values()), now)
        texts = {each: encode({"type": "state", "state": state}) for each, state in states.items()}
        return {viewer: texts[audience] for viewer, audience in audiences.items()}

    def pass_on(self, frame: DraftFrame | ReactionFrame) -> None:
        """Hand a draft to the maker, or a reaction to the players."""
        if (game := self.subject) is None:
            return
        seats = range(len(game.seats))
        readers = [draft_reader(game, frame["seat"])] if frame["type"] == "draft" else seats
        players = {game.seats[seat].person.id for seat in readers if seat is not None}
        text = encode(frame)
        for listener in self.listeners:
            if listener.viewer.player in players:
                listener.outbox.put(text)

    def tell_presence(self, frame: str) -> None:
        for listener in self.listeners:
            if listener.presence != frame:
                listener.presence = frame
                listener.outbox.put(frame)

    def headcount(self) -> tuple[Headcount, set[str]]:
        """Who is here, and which visitors have seats."""
        seated = {seat.person.id for seat in self.subject.seats} if self.subject else set()
        players = {each.visitor: each.viewer.player or "" for each in self.listeners}
        playing = {visitor for visitor, player in players.items() if player in seated}
        watchers = {player or visitor for visitor, player in players.items()} - seated
        present = {each.viewer.player or "" for each in self.listeners} & seated
        return Headcount(frozenset(present), len(watchers)), playing
