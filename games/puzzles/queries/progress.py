"""How a player is getting on at puzzles."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import datetime
from typing import NamedTuple, cast, get_args

from django.db.models import Count, OuterRef, Q, Subquery

from games import models
from games.engine.puzzles import NEWCOMER, Skill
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
        return weakest_of(self.skills)


class Form(NamedTuple):
    """A player's puzzle rating, its recent change, and a tally of their latest JUDGED results."""

    rating: int | None
    change: int | None
    skills: list[Tally]

    @property
    def tried(self) -> int:
        return sum(each.tried for each in self.skills)

    @property
    def solved(self) -> int:
        return sum(each.solved for each in self.skills)

    @property
    def weakest(self) -> Skill | None:
        return weakest_of(self.skills)


def weakest_of(skills: Sequence[Tally]) -> Skill | None:
    missed = [each for each in skills if each.tried - each.solved >= MISSES]
    return min(missed, key=lambda each: each.solved / each.tried).skill if missed else None


def latest_misses(player: str) -> list[models.PuzzleTry]:
    """Return recently missed puzzles. Mistakes from games are left out, as they are dealt again."""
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


def forms_of(players: Collection[str], since: datetime) -> dict[str, Form]:
    """Return each player's form, with their rating's change since this time, in two queries."""
    rows = models.Player.objects.filter(id__in=players)
    own = models.PuzzleTry.objects.filter(player=OuterRef("id"), number__isnull=False)
    newest = own.order_by("-number")
    # Starting from the players lets the database read only the latest results of each.
    judged = rows.filter(puzzle_tries__number__gt=Subquery(newest.values("number")[:1]) - JUDGED)
    counts = judged.values_list("id", "puzzle_tries__puzzle__skill").annotate(
        tried=Count("puzzle_tries"),
        solved=Count("puzzle_tries", filter=Q(puzzle_tries__first_time=True)),
    )
    tallies = {(player, skill): Tally(skill, *both) for player, skill, *both in counts}
    ratings = rows.values_list("id").annotate(
        latest=Subquery(newest.values("rating")[:1]),
        earlier=Subquery(newest.filter(decided_at__lt=since).values("rating")[:1]),
    )

    def form(player: str, latest: float | None, earlier: float | None) -> Form:
        if latest is None:
            return Form(None, None, [])
        skills = [tallies[player, skill] for skill in get_args(Skill) if (player, skill) in tallies]
        return Form(round(latest), round(latest) - round(earlier or NEWCOMER.rating), skills)

    return {player: form(player, *rest) for player, *rest in ratings}
