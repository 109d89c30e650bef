"""The sockets: one for a game, one for the lobby."""

import asyncio

from games.access import admission, limits
from games.actions.play import UNAVAILABLE, Move
from games.actions.reading import read_game
from games.engine import Person, Rematch
from games.engine.codes import parse_draft
from games.engine.refusals import (
    NotSeated,
    Unauthenticated,
    Unavailable,
    WrongRole,
)
from games.engine.visibility import draft_reader
from games.live import database, frames
from games.live.connection import Consumer
from games.live.hub import hub
from games.live.lobby import lobby
from games.live.rooms import Listener, Room
from games.runtime import clock

# Seconds before a command that the database has not answered is called unavailable.
PATIENCE = 8


class LobbyConsumer(Consumer):
    async def enter(self) -> None:
        await lobby.admit(self.outbox)

    def leave(self) -> None:
        lobby.outboxes.discard(self.outbox)


class GameConsumer(Consumer):
    room: Room | None = None
    listener: Listener | None = None

    async def identify(self, headers: dict[str, str]) -> None:
        self.credentials = admission.credentials_in(headers)
        if self.credentials != admission.Credentials():
            self.person = await database.read(admission.identify, self.credentials)

    async def enter(self) -> None:
        game_id = self.scope["url_route"]["kwargs"]["game_id"]
        # Subscribe first and read second, so that no change falls between.
        self.room = hub.enter(game_id)
        player = self.person.id if self.person else None
        game, viewer = await database.read(read_game, game_id, player, clock.now())
        self.listener = Listener(self.outbox, self.credentials, viewer)
        self.room.admit(self.listener, game)
        hub.stirred.add(game_id)

    def leave(self) -> None:
        if self.room:
            if self.listener:
                self.room.listeners.discard(self.listener)
            hub.leave(self.room, self.person.id if self.person else None)

    def version(self) -> int | None:
        return self.room.game.version if self.room and self.room.game else None

    async def handle(self, frame: frames.Request) -> None:
        assert self.room is not None
        if self.person is None:
            raise Unauthenticated("This socket only watches. Connect with a token to play.")
        if isinstance(frame, frames.Draft | frames.Reaction):
            hub.pass_on(self.room, _gesture(self.room, self.person, frame))
        else:
            await _perform(Move(self.room.id, self.person, frame))


async def _perform(move: Move) -> None:
    if isinstance(move.command, Rematch):
        await asyncio.to_thread(limits.spend, "games", move.person.id)
    try:
        async with asyncio.timeout(PATIENCE):
            await database.commands.perform(move)
    except TimeoutError:
        raise Unavailable(UNAVAILABLE) from None


def _gesture(
    room: Room, person: Person, frame: frames.Draft | frames.Reaction
) -> frames.DraftFrame | frames.ReactionFrame:
    assert room.game is not None
    seat = room.game.seat_of(person.id)
    if seat is None:
        raise NotSeated("You are not playing in this game.")
    if isinstance(frame, frames.Reaction):
        return {"type": "reaction", "seat": seat, "reaction": frame.reaction}
    if draft_reader(room.game, seat) is None:
        raise WrongRole("Only a duel's breaker sends drafts.")
    return {"type": "draft", "seat": seat, "code": parse_draft(frame.code, room.game.options.rules)}
