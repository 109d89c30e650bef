"""The daily code: a player's days and streaks, and how everyone did."""

from collections.abc import Collection, Mapping
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from django.db.models import Count
from django.db.models.functions import Coalesce

from games import models
from games.records.queries.distribution import DECIDED, Distribution, distribution_of
from games.runtime.clock import as_datetime
from games.web.days import EASTMOST, WESTMOST, code_id, day_of, day_of_code

ONE_DAY = timedelta(days=1)


class Try(NamedTuple):
    """A player's game on one day's code. `game` is None once the game has been deleted."""

    game: str | None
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
    return tries_by_player([player.id])[player.id] if player else {}


def tries_by_player(players: Collection[str], since: date = date.min) -> dict[str, dict[date, Try]]:
    """Return each player's tries from this day on, in one query."""
    # The id of a daily code holds its date, so ids sort as days do.
    codes = models.SharedCode.objects.filter(kind="daily", id__gte=code_id(since))
    rows = models.Attempt.objects.filter(player__in=players, shared__in=codes).values_list(
        "player",
        "shared",
        "game",
        Coalesce("game__boards__status", "outcome"),
        Coalesce("game__boards__rows_used", "rows_used"),
    )
    tries: dict[str, dict[date, Try]] = {player: {} for player in players}
    for player, code, game, status, rows_used in rows:
        tries[player][day_of_code(code)] = Try(game, status, rows_used)
    return tries


def streaks(tries: Mapping[date, Try], today: date) -> Streaks:
    """Return the current and best runs of solved days. Not having finished today breaks no run."""
    runs: dict[date, int] = {}
    for day in sorted(day for day, tried in tries.items() if tried.guesses):
        runs[day] = runs.get(day - ONE_DAY, 0) + 1
    # A player who has flown west may already have finished a day that is after their today.
    last = max([today - ONE_DAY, *(day for day, tried in tries.items() if tried.finished)])
    return Streaks(runs.get(last, 0), max(runs.values(), default=0))


def distribution_on(day: date) -> Distribution:
    boards = models.Board.objects.filter(game__attempt__shared=code_id(day), status__in=DECIDED)
    of_deleted_games = models.Attempt.objects.filter(shared=code_id(day), outcome__in=DECIDED)
    return distribution_of(
        [
            *boards.values_list("status", "rows_used").annotate(Count("id")),
            *of_deleted_games.values_list("outcome", "rows_used").annotate(Count("id")),
        ]
    )
