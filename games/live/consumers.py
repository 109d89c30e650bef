"""The sockets: one for a game, one for the lobby."""

import asyncio

from games.access import admission, command_limits
from games.actions.play import Move
from games.actions.queue import commands
from games.actions.reading import read_game
from games.engine import Person
from games.engine.codes import parse_draft
from games.engine.refusals import NotSeated, Unauthenticated, WrongRole
from games.engine.visibility import draft_reader
from games.live import frames, hub, presence
from games.live.connection import Consumer
from games.live.game_room import GameRoom
from games.live.lobby import lobby
from games.live.relay import relay
from games.live.rooms import Listener
from games.runtime import clock, database


class LobbyConsumer(Consumer):
    async def enter(self) -> None:
        await lobby.admit(self.outbox)

    def leave(self) -> None:
        lobby.outboxes.discard(self.outbox)


class GameConsumer(Consumer):
    room: GameRoom | None = None
    listener: Listener | None = None

    async def identify(self, headers: dict[str, str]) -> None:
        self.credentials = admission.credentials_in(headers)
        if self.credentials != admission.Credentials():
            self.person = await database.read(admission.identify, self.credentials)

    async def enter(self) -> None:
        game_id = self.scope["url_route"]["kwargs"]["game_id"]
        # Subscribe first and read second, so that no change falls between.
        self.room = hub.games.enter(game_id)
        player = self.person.id if self.person else None
        game, viewer = await database.read(read_game, game_id, player, clock.now())
        self.listener = Listener(self.outbox, self.credentials, viewer, self.visitor)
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
