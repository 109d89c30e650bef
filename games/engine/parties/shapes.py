"""The shape of a party as a viewer receives it."""

from typing_extensions import TypedDict

from games.engine.parties.state import AwardKind, Codes, Names, PartyPhase, PartyStatus
from games.engine.shapes import RowView, State
from games.engine.state import BoardStatus


class PartyOptionsView(TypedDict):
    pegs: int
    colours: int
    rows: int
    repeats: bool
    rounds: int
    clock: int
    codes: Codes
    names: Names
    auto: bool


class You(TypedDict):
    """The viewer's points and place. `game` is their game in the latest round, if any."""

    game: str | None
    points: int
    place: int


class Standing(TypedDict):
    player: str
    name: str
    points: int
    place: int


class RemovedEntrant(TypedDict):
    player: str
    name: str


class ResultView(TypedDict):
    round: int
    game: str
    status: BoardStatus
    rows: int
    points: int


class Own(TypedDict):
    """Details for one entrant. `ahead` is the entrant who is placed just above them.

    `results` has the latest round, or every round once the party is over. `dealt` is the state of
    `you.game` during the countdown, which saves a request.
    """

    name: str
    ahead: Standing | None
    results: list[ResultView]
    dealt: State | None


class Tile(TypedDict):
    """A board on the host's screen. `latest` has its last rows while the round is in play.

    `points`, the place that it `was` in before, and its rank as a `lesson` (1 is the most
    instructive) come once the round is over.
    """

    player: str
    game: str
    status: BoardStatus
    rows: int
    latest: list[RowView]
    points: int | None
    was: int | None
    lesson: int | None


class Award(TypedDict):
    """An award and its winner. `value` is in seconds for `speed`, and otherwise in guesses."""

    kind: AwardKind
    player: str
    name: str
    value: float


class PartyState(TypedDict):
    """A party as one viewer sees it. Only the host gets `pin`, `boards` and every standing.

    `readmittable` tells the host whom `readmit` can let back. `awards` is null until they are
    given.
    """

    id: str
    version: int
    now: float
    status: PartyStatus
    pin: str | None
    hosting: bool
    locked: bool
    options: PartyOptionsView
    round: int
    phase: PartyPhase | None
    deadline: float | None
    entrants: int
    solved: int
    secret: str | None
    you: You | None
    own: Own | None
    removed: bool
    readmittable: list[RemovedEntrant] | None
    standings: list[Standing]
    boards: list[Tile] | None
    awards: list[Award] | None
    next_party: str | None
    club: str | None
    by_leader: bool
    title: str
