"""The room of a game, where players also send each other drafts and reactions."""

from collections.abc import Collection, Mapping
from typing import Any, Self

from django.conf import settings

from games import features, store
from games.engine import Game, State
from games.engine.memo import Memo
from games.engine.rows_added import RowsAdded, rows_added
from games.engine.visibility import audience_of, draft_reader, views
from games.live import diffs
from games.live.attendance import Headcount, headcounts
from games.live.frames import DraftFrame, ReactionFrame, encode
from games.live.rooms import AttendedRoom, Listener
from games.play.actions.presence import note_hang_up
from games.play.queries import presence
from games.play.sockets.drafts import SpectatorDrafts
from games.runtime import clock, database, process
from games.store import cache


class GameRoom(AttendedRoom[Game]):
    kind = "game"
    versions = staticmethod(store.versions)
    load = staticmethod(store.load)
    store_hang_up = staticmethod(note_hang_up)

    def __init__(self, subject_id: str) -> None:
        super().__init__(subject_id)
        self._memo = Memo()
        self._drafts = SpectatorDrafts()
        # This is true if a seated player has no socket here. They may be using the API.
        self._lacks_a_player = False

    @staticmethod
    def describe_change(before: Game, after: Game) -> RowsAdded | None:
        return rows_added(before, after)

    @staticmethod
    def apply_change(subject_id: str, change: Any) -> Game | None:
        return cache.add_rows(subject_id, RowsAdded(*change))

    def _send(self, subject: Game, listeners: Collection[Listener]) -> None:
        """Send each listener its view of the game, encoding each distinct frame only once."""
        now = clock.now()
        audiences = {v: audience_of(subject, v, now) for v in {each.viewer for each in listeners}}
        states = views(subject, set(audiences.values()), now, self._memo) if audiences else {}
        by_viewer = {viewer: states[audience] for viewer, audience in audiences.items()}
        texts: dict[tuple[int, int], str] = {}
        for listener in listeners:
            state, base = by_viewer[listener.viewer], None
            if listener.wants_changes:
                # An unsent state is about to be replaced, so the diff must not be based on it.
                if not listener.outbox.has_state:
                    listener.earlier = listener.latest
                base, listener.latest = listener.earlier, state
            if (key := (id(base), id(state))) not in texts:
                texts[key] = _frame(base, state)
            listener.outbox.show(texts[key])
        for feature in features.installed():
            feature.after_game_sent(self, listeners)

    def admit(self, listener: Listener, subject: Game) -> None:
        super().admit(listener, subject)
        self._drafts.greet(self.subject or subject, listener)

    def pass_on(self, frame: DraftFrame | ReactionFrame) -> None:
        """Hand a draft to the maker and the spectators, or a reaction to the players."""
        if (game := self.subject) is None:
            return
        if frame["type"] == "draft":
            self._drafts.take(self, frame)
        seats = range(len(game.seats))
        readers = [draft_reader(game, frame["seat"])] if frame["type"] == "draft" else seats
        players = {game.seats[seat].person.id for seat in readers if seat is not None}
        text = encode(frame)
        for listener in self.listeners:
            if listener.viewer.player in players and not listener.viewer.big_screen:
                listener.outbox.put(text)

    def members(self) -> set[str]:
        return {seat.person.id for seat in self.subject.seats} if self.subject else set()

    @classmethod
    async def tell_presence(
        cls, rooms: Mapping[str, Self], changed: set[str], here: Mapping[str, Headcount]
    ) -> None:
        # With Redis, other processes can change the counts unnoticed, so every room is checked.
        games = {
            room: room.subject
            for room in rooms.values()
            if room.subject and (settings.REDIS_URL or room.id in changed or room._lacks_a_player)
        }
        counts = {room: here.get(room.id, Headcount()) for room in games}
        for room, game in games.items():
            people = (seat.person.id for seat in game.seats if not seat.person.bot)
            room._lacks_a_player = not counts[room].players.issuperset(people)
        if ids := [room.id for room in games if settings.REDIS_URL or room._lacks_a_player]:
            elsewhere = await database.read(headcounts, ids, clock.now(), process.NAME)
            counts = {room: count.plus(elsewhere[room.id]) for room, count in counts.items()}
        waiting = [room.id for room in games if presence.is_waiting(games[room], counts[room])]
        seen = await database.read(presence.last_seen, waiting) if waiting else {}
        for room, game in games.items():
            room._send_presence(encode(presence.frame(game, counts[room], seen.get(room.id, {}))))

    def _send_presence(self, frame: str) -> None:
        for listener in self.listeners:
            if listener.presence != frame:
                listener.presence = frame
                listener.outbox.put(frame)


def _frame(base: State | None, state: State) -> str:
    if base is None:
        return encode({"type": "state", "state": state})
    different = diffs.between(base, state, ("state",))
    return encode({"type": "changes", "after": base["version"], "set": different})
