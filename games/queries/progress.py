"""How a player is getting on at puzzles."""

from collections import Counter
from typing import NamedTuple, cast, get_args

from games.engine.puzzles import Skill
from games.queries.puzzles import results_of

CHARTED, JUDGED = 200, 40
# A skill is worth practising once it has been missed this often of late.
MISSES = 2


class Tally(NamedTuple):
    skill: Skill
    tried: int
    solved: int


class Record(NamedTuple):
    """`ratings` are oldest first, from before the first of the latest results."""

    tried: int
    solved: int
    ratings: list[float]
    skills: list[Tally]

    @property
    def weakest(self) -> Skill | None:
        missed = [each for each in self.skills if each.tried - each.solved >= MISSES]
        return min(missed, key=lambda each: each.solved / each.tried).skill if missed else None


def record_of(player: str | None) -> Record:
    results = results_of(player)
    latest = list(results.values_list("before", "rating", "puzzle__skill", "first_time")[:CHARTED])
    tried = Counter(skill for _, _, skill, _ in latest[:JUDGED])
    solved = Counter(skill for _, _, skill, first_time in latest[:JUDGED] if first_time)
    ratings = [latest[-1][0], *(row[1] for row in reversed(latest))] if latest else []
    return Record(
        results.count(),
        results.filter(first_time=True).count(),
        cast(list[float], ratings),
        [Tally(skill, tried[skill], solved[skill]) for skill in get_args(Skill) if tried[skill]],
    )
