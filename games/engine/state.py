"""A game as an immutable value. Times are Unix seconds on the server's clock."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from games.engine.options import Options

Level = Literal["easy", "medium", "hard", "perfect"]
Status = Literal["waiting", "playing", "finished", "aborted"]
Phase = Literal["setting", "countdown", "breaking", "over"]
BoardStatus = Literal["open", "solved", "failed", "timed_out", "resigned", "cancelled"]
Departure = Literal["resigned", "claimed", "idle"]
EndReason = Literal["completed", "resigned", "claimed", "idle", "left", "lapsed", "staff"]
SharedKind = Literal["daily", "challenge"]


@dataclass(frozen=True, slots=True)
class Person:
    """Whoever can take a seat: a guest, an account or a bot."""

    id: str
    name: str
    account: bool = False
    bot: Level | None = None


@dataclass(frozen=True, slots=True)
class Resignation:
    at: float
    cause: Departure
    claimant: int | None = None


@dataclass(frozen=True, slots=True)
class Seat:
    person: Person
    joined_at: float
    ready: bool = False
    resignation: Resignation | None = None

    @property
    def is_ready(self) -> bool:
        return self.ready or self.person.bot is not None


@dataclass(frozen=True, slots=True)
class Row:
    code: str
    exact: int
    misplaced: int
    at: float


@dataclass(frozen=True, slots=True)
class Board:
    seat: int
    status: BoardStatus = "open"
    rows: tuple[Row, ...] = ()
    ended_at: float | None = None
    # 1 for the round's first solve, and so on: two solves can share a timestamp.
    place: int | None = None


@dataclass(frozen=True, slots=True)
class Round:
    phase: Phase
    boards: tuple[Board, ...]
    began_at: float
    maker: int | None = None
    secret: str | None = None
    drawn: bool = False
    deadline: float | None = None
    # When breaking began, after the code was set or the countdown ran out.
    started_at: float | None = None
    ended_at: float | None = None

    def board_of(self, seat: int | None) -> Board | None:
        return next((board for board in self.boards if board.seat == seat), None)

    def with_board(self, board: Board) -> "Round":
        return replace(
            self, boards=tuple(board if b.seat == board.seat else b for b in self.boards)
        )


@dataclass(frozen=True, slots=True)
class Shared:
    """The daily code or challenge that a solo game is an attempt at."""

    id: str
    kind: SharedKind
    closes_at: float


@dataclass(frozen=True, slots=True)
class Game:
    id: str
    options: Options
    created_at: float
    version: int = 1
    status: Status = "waiting"
    seats: tuple[Seat, ...] = ()
    rounds: tuple[Round, ...] = ()
    started_at: float | None = None
    ended_at: float | None = None
    # When the game counts as idle or, for a rematch, when the offer lapses.
    expires_at: float | None = None
    winners: tuple[int, ...] | None = None
    end_reason: EndReason | None = None
    rematch: str | None = None
    previous: str | None = None
    # The players for whom a rematch keeps its seats, with their wins in the series so far.
    invited: Mapping[str, int] = field(default_factory=dict)
    shared: Shared | None = None
    quick: bool = False
    assisted: bool = False

    @property
    def ended(self) -> bool:
        return self.status in ("finished", "aborted")

    @property
    def capacity(self) -> int:
        return len(self.invited) or self.options.seats

    @property
    def offered(self) -> bool:
        """Whether the lobby has a seat here to offer to strangers."""
        vacant = self.status == "waiting" and len(self.seats) < self.capacity
        return vacant and self.options.lobby and not self.invited

    @property
    def host(self) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if not seat.person.bot), None)

    @property
    def remaining(self) -> list[int]:
        """The seats that have not resigned."""
        return [n for n, seat in enumerate(self.seats) if seat.resignation is None]

    @property
    def must_act(self) -> list[int]:
        """The seats that the game is waiting for."""
        if self.status != "playing":
            return []
        current = self.rounds[-1]
        if current.phase == "setting" and current.maker is not None:
            return [current.maker]
        return [board.seat for board in current.boards if board.status == "open"]

    def seat_of(self, player: str | None) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.person.id == player), None)

    def with_seat(self, number: int, seat: Seat) -> "Game":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def with_round(self, current: Round) -> "Game":
        return replace(self, rounds=(*self.rounds[:-1], current))
