"""One duel, played the same way on either server."""

import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from benchmarks.live.sockets import Socket, all_reach

ROWS = 12
GUESSES = 2 * ROWS
SECRET = "PPBB"
MISSES = ("RROY", "GBPR", "OOGG", "YBRP")


class Move(NamedTuple):
    """One move of a scripted duel. Row 0 stands for setting the code."""

    seat: int
    round: int
    row: int
    code: str


def script() -> Iterator[Move]:
    """Yield the moves of two rounds in which every row is used."""
    for maker in (0, 1):
        yield Move(maker, maker + 1, 0, SECRET)
        for row in range(1, ROWS + 1):
            yield Move(1 - maker, maker + 1, row, MISSES[row % len(MISSES)])


@dataclass
class Duel(ABC):
    """A scripted duel on one server. The first two sockets are the players'."""

    id: str
    sockets: list[Socket]
    moves: Iterator[Move] = field(default_factory=script)

    @abstractmethod
    def frame(self, move: Move, version: int) -> bytes: ...

    async def guess(self) -> float:
        """Make the next guess, and return the seconds until every socket had it."""
        for move in self.moves:
            socket, started = self.sockets[move.seat], time.perf_counter()
            arrived = all_reach(self.sockets, socket.version + 1)
            socket.send(self.frame(move, socket.version))
            await arrived
            if move.row:
                return time.perf_counter() - started
        raise RuntimeError("The duel has no rows left.")

    async def play_out(self) -> None:
        for _ in range(GUESSES):
            await self.guess()
        if any(socket.latest.count(b'"misplaced"') != GUESSES for socket in self.sockets):
            raise RuntimeError("A socket's last state does not hold every guess.")

    def close(self) -> None:
        for socket in self.sockets:
            socket.close()
