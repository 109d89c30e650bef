"""The room of a game, where players also send each other drafts and reactions."""

from collections.abc import Collection

from games import store
from games.engine import Game, State
from games.engine.memo import Memo
from games.engine.visibility import audience_of, draft_reader, views
from games.live import changes
from games.live.frames import DraftFrame, ReactionFrame, encode
from games.live.rooms import Listener, Room
from games.queries.presence import Headcount
from games.runtime import clock


class GameRoom(Room[Game]):
    kind = "game"
    versions = staticmethod(store.versions)
    load = staticmethod(store.load)

    def __init__(self, subject_id: str) -> None:
        super().__init__(subject_id)
        self._memo = Memo()

    def _send(self, subject: Game, listeners: Collection[Listener]) -> None:
        """Each frame is encoded once, however many it goes to."""
        now = clock.now()
        audiences = {v: audience_of(subject, v, now) for v in {each.viewer for each in listeners}}
        states = views(subject, set(audiences.values()), now, self._memo) if audiences else {}
        by_viewer = {viewer: states[audience] for viewer, audience in audiences.items()}
        texts: dict[tuple[int, int], str] = {}
        for listener in listeners:
            state, base = by_viewer[listener.viewer], None
            if listener.wants_changes:
                # A state that is still waiting will never be sent, so nothing can build on it.
                if not listener.outbox.has_state:
                    listener.earlier = listener.latest
                base, listener.latest = listener.earlier, state
            if (key := (id(base), id(state))) not in texts:
                texts[key] = _frame(base, state)
            listener.outbox.show(texts[key])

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


def _frame(base: State | None, state: State) -> str:
    if base is None:
        return encode({"type": "state", "state": state})
    different = changes.between(base, state, ("state",))
    return encode({"type": "changes", "after": base["version"], "set": different})
