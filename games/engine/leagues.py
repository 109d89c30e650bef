"""A league's rules: the result of each match, and the table that the results add up to."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import Any, Literal, NamedTuple

from games.engine.endings import winners_of
from games.engine.inbox import standing_items
from games.engine.modes import MODES, Mode
from games.engine.options import Options, choose_options
from games.engine.points import total_points
from games.engine.refusals import BadRequest
from games.engine.state import Game

WIN, DRAW = 2, 1
# When a league ends, a match goes against a player who has held it up for longer than this.
LONGEST_WAIT = 3 * 24 * 60 * 60

# A match is between its challenger, who sent the invitation, and their rival.
Outcome = Literal["challenger", "rival", "draw"]
Cause = Literal["played", "resigned", "declined", "kept_waiting", "finished_rounds"]


class Side(NamedTuple):
    """One player's points in a match, the rows they used, and how many boards they played."""

    score: int = 0
    rows: int = 0
    boards: int = 0


class Result(NamedTuple):
    outcome: Outcome
    cause: Cause
    challenger: Side = Side()
    rival: Side = Side()


# These are a match's challenger, its rival and its outcome.
Meeting = tuple[str, str, str]


@dataclass(slots=True)
class Standing:
    player: str
    place: int = 1
    won: int = 0
    drawn: int = 0
    lost: int = 0
    rows: int = 0
    boards: int = 0

    def add(self, won: int, drawn: int, lost: int, rows: int, boards: int) -> None:
        self.won += won
        self.drawn += drawn
        self.lost += lost
        self.rows += rows
        self.boards += boards

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def points(self) -> int:
        return WIN * self.won + DRAW * self.drawn

    @property
    def rows_a_board(self) -> float:
        return self.rows / self.boards if self.boards else inf


def match_options(mode: Mode, **asked: Any) -> Options:
    """Return the options of a league's matches. Those that a league fixes cannot be changed."""
    if MODES[mode].solo:
        raise BadRequest("mode cannot be solo in a league.")
    fixed: dict[str, Any] = {
        "seats": 2,
        "pace": "slow" if MODES[mode].may_be_slow else "live",
        "tiebreak": True,
        "listed": False,
        "lobby": False,
        "rated": False,
    }
    for name, value in fixed.items():
        if asked.get(name) not in (None, value):
            raise BadRequest("%(name)s cannot be changed in a league.", name=name)
    return choose_options(mode, **(asked | fixed))


def result_of(game: Game) -> Result | None:
    """Return the result of an ended game, or None if it was called off and can be begun again."""
    if game.end_reason == "declined":
        return Result("challenger", "declined")
    if game.status != "finished" or game.voided:
        return None
    cause: Cause = "played" if game.end_reason == "completed" else "resigned"
    return _result(game, game.winners or (), cause)


def result_at_the_end(game: Game, waiting_since: float, end: float) -> Result | None:
    """Decide a match that is unfinished when its league ends. Return None if it does not count.

    `waiting_since` is the time of the invitation, and once play has begun of the latest move.
    """
    if game.ended:
        # A rival who ignored the invitation until it expired still loses for the delay.
        ignored = went_unanswered(game) and (game.ended_at or 0) - waiting_since > LONGEST_WAIT
        return Result("challenger", "kept_waiting") if ignored else None
    over = replace(game, rounds=tuple(played for played in game.rounds if played.phase == "over"))
    awaited = {player for player, _ in standing_items(game)}
    if len(awaited) == 1 and end - waiting_since > LONGEST_WAIT:
        others = [n for n, seat in enumerate(game.seats) if seat.person.id not in awaited]
        return _result(over, others, "kept_waiting")
    return _result(over, winners_of(over), "finished_rounds") if over.rounds else None


def went_unanswered(game: Game) -> bool:
    return game.end_reason == "idle" and len(game.seats) == 1


def _result(game: Game, winners: Sequence[int], cause: Cause) -> Result:
    # The challenger made the game, and so has seat 0.
    outcome: Outcome = "draw" if len(winners) != 1 else "rival" if winners[0] else "challenger"
    return Result(outcome, cause, *(_side(game, seat) for seat in range(len(game.seats))))


def _side(game: Game, seat: int) -> Side:
    boards = (played.board_of(seat) for played in game.rounds)
    # As in a game's own tie-break, an unsolved board counts as the row limit plus one.
    unsolved = game.options.rules.rows + 1
    rows = [
        len(board.rows) if board.status == "solved" else unsolved
        for board in boards
        if board and board.status != "cancelled"
    ]
    return Side(total_points(game)[seat], sum(rows), len(rows))


def level_groups(lines: Iterable[Standing]) -> list[list[str]]:
    """Return each group of players tied on points. The matches between them break the tie."""
    by_points = defaultdict(list)
    for line in lines:
        if line.points:
            by_points[line.points].append(line.player)
    return [group for group in by_points.values() if len(group) > 1]


def ranked(lines: Sequence[Standing], among_level: Iterable[Meeting]) -> list[Standing]:
    """Sort the table, best first. `among_level` has the matches within each of `level_groups`.

    Players who are level on everything share a place, and stay in the order given.
    """
    earned = Counter[str]()
    for challenger, rival, outcome in among_level:
        if outcome == "draw":
            earned.update({challenger: DRAW, rival: DRAW})
        else:
            earned[challenger if outcome == "challenger" else rival] += WIN

    def merit(line: Standing) -> tuple[float, ...]:
        return -line.points, -earned[line.player], line.rows_a_board

    places: dict[tuple[float, ...], int] = {}
    return [
        replace(line, place=places.setdefault(merit(line), number))
        for number, line in enumerate(sorted(lines, key=merit), 1)
    ]
