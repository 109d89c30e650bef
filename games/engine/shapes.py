"""The shape of a game as a viewer receives it. What the viewer may not see is None."""

from typing import Literal

from typing_extensions import TypedDict

from games.engine.endings import DecidedBy
from games.engine.modes.base import Scoring
from games.engine.options import Mode, Pace, Ranking, Role, Visibility
from games.engine.stakes import Goal
from games.engine.state import BoardStatus, Departure, EndReason, Level, Phase, SharedKind, Status


class OptionsView(TypedDict):
    pegs: int
    colours: int
    rows: int
    repeats: bool
    rounds: int
    seats: int
    role: Role
    ranking: Ranking
    boards: Visibility
    clock: int | None
    listed: bool
    lobby: bool
    rated: bool
    pace: Pace
    tiebreak: bool


class Facts(TypedDict):
    """How the mode plays, so that a client need not know its name."""

    solo: bool
    makers: bool
    needs_ready: bool
    starts_early: bool
    scoring: Scoring
    hints: bool
    insight: bool
    outlook: bool
    own_codes: bool
    code_moves: bool


class SeatView(TypedDict):
    """A seat and its player. `wins` counts their wins in this series of rematches.

    `player` is empty if they have a club's card, and the viewer is not in that club.
    """

    player: str
    name: str
    bot: bool
    level: Level | None
    program: bool
    ready: bool
    resigned: bool
    points: int
    wins: int
    departure: Departure | None
    deleted: bool
    code_set: bool
    sets_first: bool


class RowView(TypedDict):
    code: str | None
    exact: int | None
    misplaced: int | None


class BoardView(TypedDict):
    """One seat's board. `times` says when each row was played, once the game has ended.

    In a chase, `pending` is a guess that waits for its keys until `answer_by`. `first_code` is the
    code that was set, and `trail` the code that answered each row. Both are shown with `secret`.
    """

    seat: int
    status: BoardStatus
    rows: list[RowView]
    times: list[float] | None
    secret: str | None
    maker: int | None
    loss: float | None
    costliest_row: int | None
    pending: str | None
    answer_by: float | None
    first_code: str | None
    trail: list[str] | None


class RoundView(TypedDict):
    """One round. `points` is by seat, once the round is over.

    While a guess waits for its keys, `deadline` is None, and `clock_left` is the seconds that the
    breaker's stopped clock shows.
    """

    phase: Phase
    maker: int | None
    secret: str | None
    deadline: float | None
    clock_left: float | None
    started_at: float | None
    ended_at: float | None
    points: list[int] | None
    boards: list[BoardView]
    standings: list[int]
    last_call: bool
    ranked_by: Literal["loss", "rows"] | None


class SharedView(TypedDict):
    id: str
    kind: SharedKind


class PartyRoundView(TypedDict):
    id: str
    round: int
    over: bool


class Need(TypedDict):
    """What a seat achieves by solving its open board with no more than `within` guesses in all."""

    seat: int
    goal: Goal
    within: int


class GuessPlace(TypedDict):
    round: int
    seat: int
    row: int


class Decision(TypedDict):
    """The winner's and the runner-up's figures in `decided_by`, and the guess that decided it."""

    figures: list[float]
    guess: GuessPlace | None


class State(TypedDict):
    """A game as one viewer sees it. `capacity` is how many seats must be filled for play to begin.

    `expires_at` is when a slow game ends if nobody moves. It is None at any other pace.
    """

    id: str
    version: int
    now: float
    mode: Mode
    status: Status
    options: OptionsView
    you: int | None
    host: int | None
    capacity: int
    seats: list[SeatView]
    rounds: list[RoundView]
    winners: list[int] | None
    end_reason: EndReason | None
    decided_by: DecidedBy | None
    decision: Decision | None
    match_point: list[int]
    needs: list[Need]
    rematch: str | None
    previous: str | None
    shared: SharedView | None
    quick: bool
    assisted: bool
    voided: bool
    facts: Facts
    standings: list[int]
    open_seats: int
    kept_for: list[str]
    early_code: str | None
    auto_ready_until: float | None
    party: PartyRoundView | None
    expires_at: float | None
