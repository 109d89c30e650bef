"""The daily code: a player's days and streaks, and how everyone did."""

from collections.abc import Mapping
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from django.db.models import Count

from games import models
from games.queries.distribution import DECIDED, Spread, spread_of
from games.runtime.clock import as_datetime

ONE_DAY = timedelta(days=1)
_PREFIX = "daily-"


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


def day_of(now: float) -> date:
    return as_datetime(now).date()


def end_of(day: date) -> datetime:
    return datetime.combine(day + ONE_DAY, time.min, UTC)


def code_id(day: date) -> str:
    return f"{_PREFIX}{day.isoformat()}"


def tries_of(player: models.Player | None) -> dict[date, Try]:
    if player is None:
        return {}
    rows = player.attempts.filter(shared__kind="daily").values_list(
        "shared", "game", "game__boards__status", "game__boards__rows_used"
    )
    return {date.fromisoformat(row[0].removeprefix(_PREFIX)): Try(*row[1:]) for row in rows}


def streaks(tries: Mapping[date, Try], today: date) -> Streaks:
    """Runs of days whose code was broken. Today does not end one until its game is lost."""
    runs: dict[date, int] = {}
    for day in sorted(day for day, tried in tries.items() if tried.guesses):
        runs[day] = runs.get(day - ONE_DAY, 0) + 1
    last = today if today in tries and tries[today].finished else today - ONE_DAY
    return Streaks(runs.get(last, 0), max(runs.values(), default=0))


def spread_on(day: date) -> Spread:
    boards = models.Board.objects.filter(game__attempt__shared=code_id(day), status__in=DECIDED)
    return spread_of(boards.values_list("status", "rows_used").annotate(Count("id")))
