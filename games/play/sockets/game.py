"""A game's socket, which carries commands to the queue and states back."""

import asyncio

from games.engine import Game, Person, Viewer
from games.engine.codes import parse_draft
from games.engine.refusals import NotSeated, Unauthenticated, WrongRole
from games.engine.seating import own_seat
from games.engine.visibility import draft_reader
from games.live import frames
from games.live.consumers import RoomConsumer
from games.live.hub import Hub
from games.live.relay import relay
from games.play import limits
from games.play.actions.commands import Move
from games.play.actions.queue import commands
from games.play.actions.reading import open_game, read_for_screen, read_game
from games.play.queries.viewers import viewer_of
from games.play.sockets.room import GameRoom
from games.runtime import clock, database

CROWD = 20


class GameConsumer(RoomConsumer[GameRoom]):
    hub = Hub(GameRoom)

    async def read(self, room: GameRoom, player: str | None) -> tuple[Game, Viewer]:
        # In a crowded room, anonymous spectators get its copy, so their reads do not delay guesses.
        if room.subject and not player and not room.subject.ended and room.sockets > CROWD:
            return room.subject, viewer_of(room.subject, None)
        if self.asked_for("tv"):
            return await database.read(read_for_screen, room.id, player, clock.now())
        # A hidden tab reconnects by itself, so a browser's socket must not clear the inbox item.
        read = open_game if self.credentials.authorization else read_game
        return await database.read(read, room.id, player, clock.now())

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
        if limits.starts_a_game(move):
            await asyncio.to_thread(limits.spend_command, move)
        await commands.perform(move)


def _gesture(
    room: GameRoom, person: Person, frame: frames.Draft | frames.Reaction
) -> frames.DraftFrame | frames.ReactionFrame:
    game = room.subject
    assert game is not None
    seat = own_seat(game, person)
    if seat is None:
        raise NotSeated("You are not playing in this game.")
    if isinstance(frame, frames.Reaction):
        return {"type": "reaction", "seat": seat, "reaction": frame.reaction}
    if draft_reader(game, seat) is None:
        raise WrongRole("Only a player who is breaking a rival’s code sends drafts.")
    return {"type": "draft", "seat": seat, "code": parse_draft(frame.code, game.options.rules)}
