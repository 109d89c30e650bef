"""The sockets: for a game, the lobby, an inbox and a challenge."""

import asyncio
from typing import Any

from games.access import admission, command_limits
from games.actions.play import Move
from games.actions.queue import commands
from games.actions.reading import open_game, read_game
from games.engine import SPECTATOR, Person, Viewer
from games.engine.codes import parse_draft
from games.engine.refusals import NotFound, NotSeated, Unauthenticated, WrongRole
from games.engine.visibility import draft_reader
from games.live import frames, hub, presence
from games.live.connection import Consumer
from games.live.game_room import GameRoom
from games.live.inbox import ChallengeRoom, InboxRoom
from games.live.lobby import lobby
from games.live.relay import relay
from games.live.rooms import Listener, Room
from games.queries.lists import LIVE_BOARDS
from games.runtime import clock, database

CROWD = 20


class LobbyConsumer(Consumer):
    async def enter(self) -> None:
        boards = self.asked_for("boards") or LIVE_BOARDS
        await lobby.admit(self.outbox, self.asked_for("changes") and boards)

    def leave(self) -> None:
        lobby.leave(self.outbox)


class KnownConsumer(Consumer):
    """A socket that cares who is there."""

    listener: Listener | None = None

    async def identify(self, headers: dict[str, str]) -> None:
        self.credentials = admission.credentials_in(headers)
        if self.credentials != admission.Credentials():
            self.person = await database.read(admission.identify, self.credentials)


class FollowingConsumer(KnownConsumer):
    """A socket that only listens in a room."""

    kind: str
    room: Room[Any] | None = None

    def subject_id(self) -> str:
        raise NotImplementedError

    async def enter(self) -> None:
        self.room = hub.HUBS[self.kind].enter(self.subject_id())
        found = await database.read(self.room.load, [self.room.id])
        if not found:
            raise NotFound("There is no such thing here.")
        viewer = Viewer(self.person.id if self.person else None)
        self.listener = Listener(self.outbox, self.credentials, viewer, self.visitor)
        self.room.admit(self.listener, found[self.room.id])

    def leave(self) -> None:
        if self.room:
            if self.listener:
                self.room.listeners.discard(self.listener)
            hub.HUBS[self.kind].leave(self.room)


class InboxConsumer(FollowingConsumer):
    kind = InboxRoom.kind

    def subject_id(self) -> str:
        if self.person is None:
            raise Unauthenticated("Only a player has an inbox.")
        return self.person.id


class ChallengeConsumer(FollowingConsumer):
    kind = ChallengeRoom.kind

    def subject_id(self) -> str:
        return str(self.scope["url_route"]["kwargs"]["challenge_id"])


class GameConsumer(KnownConsumer):
    room: GameRoom | None = None

    async def enter(self) -> None:
        game_id = self.scope["url_route"]["kwargs"]["game_id"]
        # Subscribe first and read second, so that no change falls between.
        self.room = hub.games.enter(game_id)
        player = self.person.id if self.person else None
        game, viewer = self.room.subject, SPECTATOR
        # A crowd has the game in hand already, and reading it for each would hold up its guesses.
        if game is None or player or game.ended or self.room.sockets <= CROWD:
            # A hidden page reconnects by itself, so a browser's socket does not open the game.
            read = open_game if self.credentials.authorization else read_game
            game, viewer = await database.read(read, game_id, player, clock.now())
        self.listener = Listener(self.outbox, self.credentials, viewer, self.visitor)
        self.listener.wants_changes = bool(self.asked_for("changes"))
        self.room.admit(self.listener, game)
        hub.games.note_change(game_id)

    def leave(self) -> None:
        if self.room:
            if self.listener:
                self.room.listeners.discard(self.listener)
            if self.person:
                last_heard = clock.now() - self.silent_for
                presence.tracker.note_hang_up(self.room, self.person.id, last_heard)
            hub.games.leave(self.room)

    def version(self) -> int | None:
        return self.room.subject.version if self.room and self.room.subject else None

    async def handle(self, frame: frames.Request) -> None:
        assert self.room is not None
        if self.person is None:
            raise Unauthenticated("This socket only watches. Connect with a token to play.")
        if isinstance(frame, frames.Draft | frames.Reaction):
            gesture = _gesture(self.room, self.person, frame)
            self.room.pass_on(gesture)
            relay.publish(self.room.kind, self.room.id, gesture)
            return
        move = Move(self.room.id, self.person, frame)
        if command_limits.applies_to(move):
            await asyncio.to_thread(command_limits.spend, move)
        await commands.perform(move)


def _gesture(
    room: GameRoom, person: Person, frame: frames.Draft | frames.Reaction
) -> frames.DraftFrame | frames.ReactionFrame:
    game = room.subject
    assert game is not None
    seat = game.seat_of(person.id)
    if seat is None:
        raise NotSeated("You are not playing in this game.")
    if isinstance(frame, frames.Reaction):
        return {"type": "reaction", "seat": seat, "reaction": frame.reaction}
    if draft_reader(game, seat) is None:
        raise WrongRole("Only a player who is breaking a rival’s code sends drafts.")
    return {"type": "draft", "seat": seat, "code": parse_draft(frame.code, game.options.rules)}
