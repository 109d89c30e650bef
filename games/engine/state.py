"""A game as an immutable value. Times are Unix seconds on the server's clock."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from games.engine.modes import MODES
from games.engine.modes.base import GameMode
from games.engine.options import Options, Ranking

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
    # This is false for anyone who is deleted, banned, or merged into an account.
    active: bool = True
    # This is the club whose card they sign in with. They play only with its members.
    card_club: str | None = None
    # This is true if their API token is marked as a program's. A seat keeps its first value.
    program: bool = False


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
    # A maker may set round 1's code here while the game is still waiting.
    early_code: str | None = None

    @property
    def is_ready(self) -> bool:
        return self.ready or self.person.bot is not None


@dataclass(frozen=True, slots=True)
class Row:
    code: str
    exact: int
    misplaced: int
    # This is when the row got its keys.
    at: float
    # Only a mode whose code moves sets these: the code that gave the keys, the seconds that the
    # guess waited for them, and whether they came without an answer from the maker.
    held: str | None = None
    waited: float = 0.0
    missed: bool = False


@dataclass(frozen=True, slots=True)
class Pending:
    """A guess that waits for its keys. Meanwhile the round's deadline is the maker's."""

    code: str
    at: float
    # These are the seconds that the breaker's stopped clock shows, if the game has a clock.
    clock_left: float | None


@dataclass(frozen=True, slots=True)
class Board:
    seat: int
    status: BoardStatus = "open"
    rows: tuple[Row, ...] = ()
    ended_at: float | None = None
    # The round's first solve has place 1. Times cannot give the order, because two can be equal.
    place: int | None = None
    # `secret` is the code that this board is breaking, and `maker` is the seat that sets it.
    secret: str | None = None
    maker: int | None = None
    drawn: bool = False
    # Judging sets these: the guesses lost against perfect play, and the row that lost most.
    loss: float | None = None
    costliest_row: int | None = None
    pending: Pending | None = None
    # If the code can move, the first guess copies `secret` to here.
    first_code: str | None = None
    # The site was down for this many seconds while the breaker could have been guessing.
    downtime: float = 0.0

    @property
    def is_chosen(self) -> bool:
        """Return whether a maker chose its code, as opposed to a random draw."""
        return self.secret is not None and not self.drawn

    def merit(self, ranking: Ranking) -> tuple[float, ...]:
        """Return a sort key for a solved board, lowest best. It ignores the order of solving."""
        if ranking == "skill":
            return round(self.loss or 0, 6), len(self.rows)
        return () if ranking == "fastest" else (len(self.rows),)


@dataclass(frozen=True, slots=True)
class Round:
    phase: Phase
    boards: tuple[Board, ...]
    began_at: float
    deadline: float | None = None
    # This is when guessing began, after the code was set or the countdown ran out.
    started_at: float | None = None
    ended_at: float | None = None

    @property
    def has_one_code(self) -> bool:
        return self.boards[0].maker == self.boards[-1].maker

    @property
    def secret(self) -> str | None:
        """Return the round's shared secret, or None if each board has its own."""
        return self.boards[0].secret if self.has_one_code else None

    @property
    def maker(self) -> int | None:
        return self.boards[0].maker if self.has_one_code else None

    @property
    def drawn(self) -> bool:
        return self.has_one_code and self.boards[0].drawn

    @property
    def solves(self) -> list[Board]:
        """Return the solved boards, except those whose players then left the round."""
        return [board for board in self.boards if board.place]

    @property
    def waiting(self) -> Board | None:
        """Return the board whose guess waits for its keys, if there is one."""
        return self.boards[0] if self.boards[0].pending else None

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
    """The party and round that a solo game belongs to."""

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
    # At this time the game counts as idle or, for a rematch, the offer lapses.
    expires_at: float | None = None
    winners: tuple[int, ...] | None = None
    end_reason: EndReason | None = None
    rematch: str | None = None
    previous: str | None = None
    # This maps each player for whom a seat is kept to their wins in the series so far.
    invited: Mapping[str, int] = field(default_factory=dict)
    shared: Shared | None = None
    quick: bool = False
    assisted: bool = False
    voided: bool = False
    party: PartyRound | None = None
    # The deadlines already allow for this much of the site's downtime. See `engine.downtime`.
    downtime: float = 0.0
    # The game's club, and whether only its members can open the game. See `engine.clubs`.
    club: str | None = None
    members_only: bool = False

    @property
    def mode(self) -> GameMode:
        return MODES[self.options.mode]

    @property
    def ended(self) -> bool:
        return self.status in ("finished", "aborted")

    @property
    def held_back(self) -> bool:
        """Return whether the code must stay hidden because the party's round is still in play."""
        return self.party is not None and not self.party.over

    @property
    def is_league_match(self) -> bool:
        """Return whether this is a league match: a members-only game, not solo or a rematch."""
        return self.members_only and not self.mode.solo and self.previous is None

    @property
    def takes_hints(self) -> bool:
        return self.mode.hints and self.shared is None and self.party is None

    @property
    def kept_for(self) -> list[str]:
        """Return the invited players who have not yet taken their seats."""
        if self.status != "waiting":
            return []
        return [player for player in self.invited if self.seat_of(player) is None]

    @property
    def capacity(self) -> int:
        """Return how many seats must be filled. With invitations, spare seats do not count."""
        if not self.invited:
            return self.options.seats
        expected = self.invited.keys() | {seat.person.id for seat in self.seats}
        return max(self.mode.fewest_seats, len(expected))

    @property
    def open_seats(self) -> int:
        """Return how many empty seats anyone may take."""
        if self.status != "waiting":
            return 0
        return self.options.seats - len(self.seats) - len(self.kept_for)

    @property
    def offered(self) -> bool:
        """Return whether the lobby should offer a seat in this game."""
        return self.options.lobby and not self.invited and self.open_seats > 0

    @property
    def confirming(self) -> bool:
        """Return whether this is a quick match that waits for its paired players to confirm."""
        return self.quick and self.status == "waiting" and len(self.seats) == self.capacity

    @property
    def host(self) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if not seat.person.bot), None)

    @property
    def remaining(self) -> list[int]:
        """Return the seats that have not resigned."""
        return [n for n, seat in enumerate(self.seats) if seat.resignation is None]

    @property
    def must_act(self) -> list[int]:
        """Return the seats that must set a code, guess or answer next."""
        if self.status != "playing":
            return []
        current = self.rounds[-1]
        if current.phase == "setting":
            unset = (board.maker for board in current.boards if board.secret is None)
            return sorted(maker for maker in unset if maker is not None)
        if (waiting := current.waiting) and waiting.maker is not None:
            return [waiting.maker]
        return [board.seat for board in current.boards if board.status == "open"]

    @property
    def awaited(self) -> list[int]:
        """Return the seats that others wait for: those that must act, or a waiting race's host."""
        if self.status == "waiting" and self.mode.starts_early and self.host is not None:
            return [self.host]
        # A guess gets its keys with or without the maker, so an absent maker holds nobody up.
        if self.rounds and self.rounds[-1].waiting:
            return []
        return self.must_act

    def guesses_early(self, seat: int) -> bool:
        """Return whether this seat may guess although they have yet to set their own code.

        In a slow swap nobody races, so a player can begin as soon as their rival's code is set.
        """
        if self.options.pace != "slow" or not self.rounds or self.rounds[-1].phase != "setting":
            return False
        board = self.rounds[-1].board_of(seat)
        return board is not None and board.secret is not None and board.status == "open"

    def seat_of(self, player: str | None) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.person.id == player:
                return number
        return None

    def with_seat(self, number: int, seat: Seat) -> "Game":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def with_round(self, current: Round) -> "Game":
        return replace(self, rounds=(*self.rounds[:-1], current))
