"""Showing a game's spectators the guess that is being composed, four times a second at most."""

import asyncio
import contextvars
from typing import NamedTuple

from games.engine import Game
from games.engine.visibility import spectators_see_draft
from games.live.frames import DraftFrame, encode
from games.live.rooms import Listener, Room, in_turns

PAUSE = 0.25


class Draft(NamedTuple):
    seat: int
    code: str
    # This is the round, and how many guesses the board had, when the draft came.
    place: tuple[int, int]

    @property
    def frame(self) -> str:
        return encode(DraftFrame(type="draft", seat=self.seat, code=self.code))

    def is_current(self, game: Game | None) -> bool:
        return game is not None and _place(game, self.seat) == self.place


class SpectatorDrafts:
    """The drafts of one room. Each seat's newest draft replaces one that is still unsent."""

    __slots__ = ("_sender", "_sent", "_unsent")

    def __init__(self) -> None:
        self._sent: dict[int, Draft] = {}
        self._unsent: dict[int, Draft] = {}
        self._sender: asyncio.Task[None] | None = None

    def take(self, room: Room[Game], frame: DraftFrame) -> None:
        seat = frame["seat"]
        if room.subject is None or (place := _place(room.subject, seat)) is None:
            return
        self._unsent[seat] = Draft(seat, frame["code"], place)
        if self._sender is None or self._sender.done():
            self._sender = asyncio.create_task(self._send(room), context=contextvars.Context())

    def greet(self, game: Game, listener: Listener) -> None:
        """Show a spectator who has just arrived the drafts that the others see."""
        for draft in self._sent.values():
            if draft.is_current(game) and _watches(game, listener):
                listener.outbox.offer(draft.frame)

    async def _send(self, room: Room[Game]) -> None:
        while self._unsent:
            # The seat that has waited longest goes first, so two boards take turns.
            draft = self._unsent.pop(next(iter(self._unsent)))
            if draft == self._sent.get(draft.seat) or not draft.is_current(room.subject):
                continue
            self._sent[draft.seat], frame = draft, draft.frame
            async for listeners in in_turns(room.listeners):
                if (game := room.subject) and draft.is_current(game):
                    for listener in listeners:
                        if _watches(game, listener):
                            listener.outbox.offer(frame)
            await asyncio.sleep(PAUSE)


def _place(game: Game, seat: int) -> tuple[int, int] | None:
    """Return where this seat's next guess goes, or None if spectators may not see it composed."""
    board = game.rounds[-1].board_of(seat) if spectators_see_draft(game, seat) else None
    return (len(game.rounds), len(board.rows)) if board else None


def _watches(game: Game, listener: Listener) -> bool:
    return listener.viewer.big_screen or game.seat_of(listener.viewer.player) is None
