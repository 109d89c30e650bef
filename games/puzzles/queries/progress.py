"""How a player is getting on at puzzles."""

from collections import Counter
from typing import NamedTuple, cast, get_args

from games import models
from games.engine.puzzles import Skill
from games.puzzles.queries.puzzles import results_of

CHARTED, JUDGED, LISTED = 200, 40, 10
# A skill is suggested for practice after this many misses in the last JUDGED puzzles.
MISSES = 2


class Tally(NamedTuple):
    skill: Skill
    tried: int
    solved: int


class Record(NamedTuple):
    """A player's puzzle results. `ratings` has a starting value, then one after each result."""

    tried: int
    solved: int
    ratings: list[float]
    skills: list[Tally]

    @property
    def weakest(self) -> Skill | None:
        missed = [each for each in self.skills if each.tried - each.solved >= MISSES]
        return min(missed, key=lambda each: each.solved / each.tried).skill if missed else None


def latest_misses(player: str) -> list[models.PuzzleTry]:
    """Return recently missed puzzles, without mistakes from games, which return by themselves."""
    missed = models.PuzzleTry.objects.filter(player=player, first_time=False, puzzle__owner=None)
    newest = missed.select_related("puzzle").order_by("-decided_at", "-id")
    return list(newest.defer("puzzle__walk_through")[:LISTED])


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
