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
    """`game` is the viewer's game in the latest round, if they have one."""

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
    """`ahead` is placed just above. `results` has the latest round, and at the end every round.

    `dealt` is the state of `you.game` during the countdown, which spares a request for it.
    """

    name: str
    ahead: Standing | None
    results: list[ResultView]
    dealt: State | None


class Tile(TypedDict):
    """A board of the latest round, with its `latest` rows while that is in play.

    `points`, and the place that it `was` in before, come once the round is over.
    """

    player: str
    game: str
    status: BoardStatus
    rows: int
    latest: list[RowView]
    points: int | None
    was: int | None


class Award(TypedDict):
    """`value` is in rows, and for `speed` in seconds."""

    kind: AwardKind
    player: str
    name: str
    value: float


class PartyState(TypedDict):
    """Only the host gets `pin`, `boards`, `readmittable` and every standing.

    `readmittable` lists those whom `readmit` can let back. `awards` is null until they are in.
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
