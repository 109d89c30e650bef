"""A party as an immutable value. Times are Unix seconds on the server's clock."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from games.engine.codes import Rules, check_range
from games.engine.state import BoardStatus, Game, Person

Codes = Literal["own", "shared"]
Names = Literal["typed", "drawn"]
PartyStatus = Literal["waiting", "playing", "finished"]
PartyPhase = Literal["countdown", "breaking", "over"]
EntrantStatus = Literal["in", "left", "removed"]
AwardKind = Literal["reasoning", "luck", "speed"]

MOST_ENTRANTS = 200
MOST_ROUNDS = 20
LONGEST_TITLE = 40


@dataclass(frozen=True, slots=True)
class PartyOptions:
    rules: Rules = field(default_factory=Rules)
    rounds: int = 5
    clock: int = 180
    codes: Codes = "own"
    names: Names = "typed"
    auto: bool = False

    def __post_init__(self) -> None:
        check_range("rounds", self.rounds, 1, MOST_ROUNDS)
        check_range("clock", self.clock, 10, 3600)


class Result(NamedTuple):
    """How an entrant's board stood when its round was over."""

    round: int
    game: str
    status: BoardStatus
    rows: int
    seconds: float
    # This many of its guesses had been ruled out by earlier keys.
    ruled_out: int = 0


@dataclass(frozen=True, slots=True)
class Entrant:
    person: Person
    # This is their name in the party. It stays the same if they rename themselves on the site.
    name: str
    drawn: bool = False
    status: EntrantStatus = "in"
    # This is the id of their game in the current round.
    game: str | None = None
    results: tuple[Result, ...] = ()
    awards: Mapping[AwardKind, float] = field(default_factory=dict)
    # This is the name that they asked for, if any. Staff can see it after it is replaced.
    typed: str = ""

    @property
    def player(self) -> str:
        return self.person.id

    @property
    def may_be_readmitted(self) -> bool:
        return self.status == "removed" and self.person.active

    def result_of(self, number: int) -> Result | None:
        return next((result for result in reversed(self.results) if result.round == number), None)


@dataclass(frozen=True, slots=True)
class Party:
    id: str
    host: str
    options: PartyOptions
    created_at: float
    pin: str | None
    revision: int = 1
    status: PartyStatus = "waiting"
    locked: bool = False
    entrants: tuple[Entrant, ...] = ()
    round: int = 0
    phase: PartyPhase | None = None
    # This is when guessing began, or will begin, in the latest round.
    started_at: float | None = None
    deadline: float | None = None
    secret: str | None = None
    # These are the current round's games, by id. Guesses change them directly.
    games: Mapping[str, Game] = field(default_factory=dict)
    expires_at: float | None = None
    ended_at: float | None = None
    awarded: bool = False
    next_party: str | None = None
    # The deadlines already allow for this much of the site's downtime. See `engine.downtime`.
    downtime: float = 0.0
    # Only this club's members can open the party or its boards.
    club: str | None = None
    # A party opened by a club's leader is announced to the club, and its points count in the club.
    by_leader: bool = False
    title: str = ""

    @property
    def version(self) -> int:
        """Return a version that includes the games', so a guess raises it without a party lock."""
        return self.revision + sum(game.version for game in self.games.values())

    @property
    def in_round(self) -> bool:
        return self.phase in ("countdown", "breaking")

    @property
    def present(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if entrant.status == "in"]

    def entrant(self, player: str | None) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.player == player), None)

    def game_of(self, entrant: Entrant) -> Game | None:
        return self.games.get(entrant.game or "")

    def with_entrant(self, entrant: Entrant) -> "Party":
        if self.entrant(entrant.player) is None:
            return replace(self, entrants=(*self.entrants, entrant))
        entrants = (entrant if old.player == entrant.player else old for old in self.entrants)
        return replace(self, entrants=tuple(entrants))

    def with_game(self, game: Game) -> "Party":
        return replace(self, games={**self.games, game.id: game})


class Step(NamedTuple):
    """The party after a change, and every game that the change made or altered."""

    party: Party
    games: tuple[Game, ...] = ()
