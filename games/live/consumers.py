"""The sockets: one for a game, one for the lobby."""

import logging
from typing import Any

from channels.consumer import AsyncConsumer
from django.db import DatabaseError, InterfaceError

from games import clock, wire
from games.actions.play import Move
from games.actions.reading import read_game
from games.engine import Person, Refusal
from games.engine.codes import parse_draft
from games.engine.refusals import BadRequest, NotFound, NotSeated, Unauthenticated, WrongRole
from games.engine.visibility import draft_reader
from games.live import admission, database, frames
from games.live.hub import hub
from games.live.lobby import lobby
from games.live.outbox import NO_SUCH_GAME, RECONNECT, TOO_BIG, WRONG_TOKEN, Outbox
from games.live.rooms import Listener, Room

logger = logging.getLogger(__name__)


class Consumer(AsyncConsumer):
    """What both sockets share. Frames are answered one at a time, in order."""

    outbox: Outbox

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # Channels' own loop makes a task and a thread hop for every frame.
        self.scope, self.outbox = scope, Outbox(send)
        headers = {
            name.decode("latin-1"): text.decode("latin-1") for name, text in scope["headers"]
        }
        await receive()
        if not admission.is_own_origin(headers):
            await send({"type": "websocket.close"})
            return
        await send({"type": "websocket.accept"})
        try:
            await self._open(headers)
            while (message := await receive())["type"] == "websocket.receive":
                if not self.outbox.closed:
                    await self._receive(message.get("text"))
        finally:
            self.outbox.abandon()
            self.leave()

    async def _open(self, headers: dict[str, str]) -> None:
        try:
            await self.enter(headers)
        except Unauthenticated:
            self.outbox.close(WRONG_TOKEN)
        except NotFound:
            self.outbox.close(NO_SUCH_GAME)
        except (DatabaseError, InterfaceError) as error:
            logger.warning("A socket was turned away, as the database did not answer: %s", error)
            self.outbox.close(RECONNECT)

    async def _receive(self, text: str | None) -> None:
        frame_id = None
        try:
            if text is None:
                raise BadRequest("Frames are JSON text, not binary.")
            if len(text.encode()) > wire.LARGEST_MESSAGE:
                self.outbox.close(TOO_BIG)
                return
            frame_id = wire.parse(frames.ENVELOPE, text).id
            frame = wire.parse(frames.INCOMING, text)
            if isinstance(frame, frames.Ping):
                pong = frames.PongFrame(type="pong", version=self.version(), now=clock.now())
                self.outbox.put(frames.encode(pong))
                return
            await self.handle(frame)
            if frame_id is not None:
                self.outbox.put(frames.encode({"type": "ack", "id": frame_id}))
        except Refusal as refusal:
            self.outbox.put(frames.error_frame(refusal, frame_id))

    async def enter(self, headers: dict[str, str]) -> None:
        raise NotImplementedError

    def leave(self) -> None:
        raise NotImplementedError

    def version(self) -> int | None:
        return None

    async def handle(self, frame: frames.Request) -> None:
        raise BadRequest("This socket takes only ping.")


class LobbyConsumer(Consumer):
    async def enter(self, headers: dict[str, str]) -> None:
        await lobby.admit(self.outbox)

    def leave(self) -> None:
        lobby.outboxes.discard(self.outbox)


class GameConsumer(Consumer):
    person: Person | None = None
    room: Room | None = None
    listener: Listener | None = None

    async def enter(self, headers: dict[str, str]) -> None:
        game_id = self.scope["url_route"]["kwargs"]["game_id"]
        credentials = admission.credentials_in(headers)
        if credentials != admission.Credentials():
            self.person = await database.read(admission.identify, credentials)
        # Subscribe first and read second, so that no change falls between.
        self.room = hub.enter(game_id)
        player = self.person.id if self.person else None
        game, viewer = await database.read(read_game, game_id, player, clock.now())
        self.listener = Listener(self.outbox, credentials, viewer)
        self.room.admit(self.listener, game)
        hub.stirred.add(game_id)

    def leave(self) -> None:
        if self.room:
            if self.listener:
                self.room.listeners.discard(self.listener)
            hub.leave(self.room)

    def version(self) -> int | None:
        return self.room.game.version if self.room and self.room.game else None

    async def handle(self, frame: frames.Request) -> None:
        assert self.room is not None
        if self.person is None:
            raise Unauthenticated("This socket only watches. Connect with a token to play.")
        if isinstance(frame, frames.Draft | frames.Reaction):
            hub.pass_on(self.room, _gesture(self.room, self.person, frame))
        else:
            await database.commands.perform(Move(self.room.id, self.person, frame))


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
