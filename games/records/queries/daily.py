"""The daily code: a player's days and streaks, and how everyone did."""

from collections.abc import Mapping
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from django.db.models import Count

from games import models
from games.records.queries.distribution import DECIDED, Distribution, distribution_of
from games.runtime.clock import as_datetime
from games.web.days import EASTMOST, WESTMOST, code_id, day_of, day_of_code

ONE_DAY = timedelta(days=1)


class Try(NamedTuple):
    """A player's game on one day's code."""

    game: str
    status: str
    rows_used: int | None

    @property
    def finished(self) -> bool:
        return self.status != "open"

    @property
    def guesses(self) -> int | None:
        return self.rows_used if self.status == "solved" else None


class Streaks(NamedTuple):
    current: int
    best: int


def is_today_somewhere(day: date, now: float) -> bool:
    return day_of(now, WESTMOST) <= day <= day_of(now, EASTMOST)


def end_of(day: date) -> datetime:
    """Return the moment when this date has ended everywhere on Earth."""
    return datetime.combine(day + ONE_DAY, time.min, UTC) - WESTMOST


def is_closed(day: date, now: float) -> bool:
    """Return whether the day's code has closed, going by its stored closing time."""
    return models.SharedCode.objects.filter(
        id=code_id(day), closes_at__lte=as_datetime(now)
    ).exists()


def tries_of(player: models.Player | None) -> dict[date, Try]:
    if player is None:
        return {}
    rows = player.attempts.filter(shared__kind="daily").values_list(
        "shared", "game", "game__boards__status", "game__boards__rows_used"
    )
    return {day_of_code(row[0]): Try(*row[1:]) for row in rows}


def streaks(tries: Mapping[date, Try], today: date) -> Streaks:
    """Return the current and best runs of solved days. An unfinished today ends no streak."""
    runs: dict[date, int] = {}
    for day in sorted(day for day, tried in tries.items() if tried.guesses):
        runs[day] = runs.get(day - ONE_DAY, 0) + 1
    # A player who has flown west may already have finished a day that is after their today.
    last = max([today - ONE_DAY, *(day for day, tried in tries.items() if tried.finished)])
    return Streaks(runs.get(last, 0), max(runs.values(), default=0))


def distribution_on(day: date) -> Distribution:
    boards = models.Board.objects.filter(game__attempt__shared=code_id(day), status__in=DECIDED)
    return distribution_of(boards.values_list("status", "rows_used").annotate(Count("id")))
