"""When a server with nobody on it next has work. Each answer is one look at an index."""

from collections.abc import Collection
from typing import Any

from django.db.models import F, QuerySet

from games import models
from games.runtime.clock import as_datetime

# Seconds, and more than any clock. Later deadlines are those of games that lie idle.
_LONGEST_CLOCK = 2 * 60 * 60


def clock_is_running(now: float) -> bool:
    soon = models.Game.objects.filter(wakes_at__lte=as_datetime(now + _LONGEST_CLOCK), damage=None)
    timed = models.Party.objects.filter(expires_at__isnull=False, deadline__isnull=False)
    return soon.exclude(wakes_at=F("expires_at")).exists() or timed.exists()


def of_games(now: float) -> float | None:
    """A running clock needs the pulse, and a bot thinks ahead of its move, so both mean now."""
    sound = models.Game.objects.filter(damage=None)
    if clock_is_running(now) or sound.filter(bot_moves_at__isnull=False).exists():
        return now
    return _earliest(sound, "wakes_at")


def of_parties(now: float) -> float | None:
    """When the next one has been idle for too long. Their clocks keep the server awake anyway."""
    return _earliest(models.Party.objects.all(), "expires_at")


def of_jobs(kinds: Collection[str], now: float) -> float | None:
    """A job that is running needs its claim renewed."""
    jobs = models.Job.objects.filter(kind__in=kinds, run_at__isnull=False)
    return now if jobs.exclude(process="").exists() else _earliest(jobs, "run_at")


def readable(rows: QuerySet[Any], column: str) -> QuerySet[Any]:
    """Those in which the column holds a date. One that is damaged must not stop the others."""
    return rows.filter(**{f"{column}__range": (as_datetime(0), as_datetime(2**33))})


def _earliest(rows: QuerySet[Any], column: str) -> float | None:
    moment = readable(rows, column).order_by(column).values_list(column, flat=True).first()
    return moment.timestamp() if moment else None
