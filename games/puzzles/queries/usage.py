"""How puzzles are used on the site, for staff."""

from datetime import date, timedelta
from typing import NamedTuple, get_args

from django.db.models import Avg, Count, F, Q
from django.db.models.functions import Abs

from games import models
from games.engine.puzzles import Skill
from games.runtime.clock import as_datetime
from games.staff.charts import by_day


class Share(NamedTuple):
    label: str
    tried: int
    solved: int
    hinted: int
    given_up: int


class Usage(NamedTuple):
    """`drift` is the average gap between a puzzle's current rating and its first estimate."""

    stock: int
    players: int
    days: dict[date, int]
    kinds: list[Share]
    boards: list[Share]
    skills: list[Share]
    drift: float | None


def puzzle_usage(now: float, days: int) -> Usage:
    today = as_datetime(now).replace(hour=0, minute=0, second=0, microsecond=0)
    since = today - timedelta(days - 1)
    tries = models.PuzzleTry.objects.filter(dealt_at__gte=since, first_time__isnull=False)
    rated = tries.filter(rated=True)
    sums = {
        "tried": Count("id"),
        "solved": Count("id", filter=Q(first_time=True)),
        "hinted": Count("id", filter=Q(hints__gt=0)),
        "given_up": Count("id", filter=Q(outcome="gave_up")),
    }
    kinds = {
        "Teaching": tries.exclude(lesson=None),
        "Rated": rated.filter(lesson=None),
        "Own mistakes": tries.exclude(puzzle__owner=None),
        "Opened by a link": tries.filter(rated=False, lesson=None, puzzle__owner=None),
    }
    board = ("puzzle__pegs", "puzzle__colours")
    by_board = rated.values_list(*board).annotate(**sums).order_by(*board)
    by_skill = {row[0]: row[1:] for row in rated.values_list("puzzle__skill").annotate(**sums)}
    dates = [since.date() + timedelta(day) for day in range(days)]
    return Usage(
        stock=models.Puzzle.objects.filter(owner=None).count(),
        players=tries.values("player").distinct().count(),
        days=by_day(tries, "dealt_at", Count("*"), dates),
        kinds=[Share(label, **found.aggregate(**sums)) for label, found in kinds.items()],
        boards=[Share(f"{pegs}×{colours}", *row) for pegs, colours, *row in by_board],
        skills=[
            Share(skill.replace("_", " ").capitalize(), *by_skill[skill])
            for skill in get_args(Skill)
            if skill in by_skill
        ],
        drift=rated.aggregate(off=Avg(Abs(F("puzzle__rating") - F("puzzle__estimate"))))["off"],
    )
