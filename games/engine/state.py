"""A game as an immutable value. Times are Unix seconds on the server's clock."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from games.engine.modes import MODES
from games.engine.modes.base import GameMode
from games.engine.options import Options, Ranking
from games.engine.values import replace

Level = Literal["easy", "medium", "hard", "perfect"]
Status = Literal["waiting", "playing", "finished", "aborted"]
Phase = Literal["setting", "countdown", "breaking", "judging", "over"]
BoardStatus = Literal["open", "solved", "failed", "timed_out", "resigned", "cancelled"]
Departure = Literal["resigned", "claimed", "idle", "banned"]
EndReason = Literal[
    "completed", "resigned", "claimed", "idle", "left", "lapsed", "staff", "banned", "declined"
]
SharedKind = Literal["daily", "challenge"]


@dataclass(frozen=True, slots=True)
class Person:
    """Whoever can take a seat: a guest, an account or a bot."""

    id: str
    name: str
    account: bool = False
    bot: Level | None = None
    deleted: bool = False
    # False for anyone who cannot play again: deleted, banned, or now part of an account.
    active: bool = True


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
    # Round 1's code, set while the game waits.
    early_code: str | None = None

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
    # The code that this board is breaking, and the seat that sets it.
    secret: str | None = None
    maker: int | None = None
    drawn: bool = False
    # Once it has been judged: the guesses that its choices gave away, and the row that gave most.
    loss: float | None = None
    costliest_row: int | None = None

    @property
    def is_chosen(self) -> bool:
        """Whether its maker has set its code."""
        return self.secret is not None and not self.drawn

    def merit(self, ranking: Ranking) -> tuple[float, ...]:
        """Of a solve, before the order of solving counts. The least is the best."""
        return () if ranking == "fastest" else (round(self.loss or 0, 6), len(self.rows))


@dataclass(frozen=True, slots=True)
class Round:
    phase: Phase
    boards: tuple[Board, ...]
    began_at: float
    deadline: float | None = None
    # When breaking began, after the code was set or the countdown ran out.
    started_at: float | None = None
    ended_at: float | None = None

    @property
    def has_one_code(self) -> bool:
        return self.boards[0].maker == self.boards[-1].maker

    @property
    def secret(self) -> str | None:
        """Like `maker` and `drawn`, the boards' own, where they all break one code."""
        return self.boards[0].secret if self.has_one_code else None

    @property
    def maker(self) -> int | None:
        return self.boards[0].maker if self.has_one_code else None

    @property
    def drawn(self) -> bool:
        return self.has_one_code and self.boards[0].drawn

    @property
    def solves(self) -> list[Board]:
        """The solved boards that count: not those of players who then left the round."""
        return [board for board in self.boards if board.place]

    def made_by(self, seat: int | None) -> Board | None:
        return next((b for b in self.boards if b.maker == seat and seat is not None), None)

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
class PartyRound:
    """The round of a party that a solo game is a board in."""

    id: str
    round: int
    over: bool = False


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
    # The players for whom seats are kept, with their wins in the series so far.
    invited: Mapping[str, int] = field(default_factory=dict)
    shared: Shared | None = None
    quick: bool = False
    assisted: bool = False
    voided: bool = False
    party: PartyRound | None = None
    # The site's total downtime that the deadlines allow for. See `engine.downtime`.
    downtime: float = 0.0

    @property
    def mode(self) -> GameMode:
        return MODES[self.options.mode]

    @property
    def ended(self) -> bool:
        return self.status in ("finished", "aborted")

    @property
    def held_back(self) -> bool:
        """Whether it keeps its code even once it has ended, since its party's round goes on."""
        return self.party is not None and not self.party.over

    @property
    def takes_hints(self) -> bool:
        return self.mode.hints and self.shared is None and self.party is None

    @property
    def kept_for(self) -> list[str]:
        """The invited players who have yet to take their seats."""
        if self.status != "waiting":
            return []
        return [player for player in self.invited if self.seat_of(player) is None]

    @property
    def capacity(self) -> int:
        """The seats to fill before play begins. A rematch does not wait for its spare ones."""
        if not self.invited:
            return self.options.seats
        expected = self.invited.keys() | {seat.person.id for seat in self.seats}
        return max(self.mode.fewest_seats, len(expected))

    @property
    def open_seats(self) -> int:
        """The seats that anyone may take."""
        if self.status != "waiting":
            return 0
        return self.options.seats - len(self.seats) - len(self.kept_for)

    @property
    def offered(self) -> bool:
        """Whether the lobby has a seat here to offer to strangers."""
        return self.options.lobby and not self.invited and self.open_seats > 0

    @property
    def confirming(self) -> bool:
        """Whether a quick match has paired its players, who must show that they are there."""
        return self.quick and self.status == "waiting" and len(self.seats) == self.capacity

    @property
    def host(self) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if not seat.person.bot), None)

    @property
    def remaining(self) -> list[int]:
        """The seats that have not resigned."""
        return [n for n, seat in enumerate(self.seats) if seat.resignation is None]

    @property
    def must_act(self) -> list[int]:
        """The seats that owe a code or a guess."""
        if self.status != "playing":
            return []
        current = self.rounds[-1]
        if current.phase == "setting":
            unset = (board.maker for board in current.boards if board.secret is None)
            return sorted(maker for maker in unset if maker is not None)
        return [board.seat for board in current.boards if board.status == "open"]

    @property
    def awaited(self) -> list[int]:
        """The seats whose absence holds the others up: those that must act, or the host."""
        if self.status == "waiting" and self.mode.starts_early and self.host is not None:
            return [self.host]
        return self.must_act

    def seat_of(self, player: str | None) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.person.id == player:
                return number
        return None

    def with_seat(self, number: int, seat: Seat) -> "Game":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def with_round(self, current: Round) -> "Game":
        return replace(self, rounds=(*self.rounds[:-1], current))
