"""Finding the stored jobs that are due."""

from collections.abc import Collection

from django.db.models import F, Q, QuerySet, Window
from django.db.models.functions import RowNumber

from games import models
from games.runtime.clock import as_datetime

# How many jobs of each kind a process chooses from.
WINDOW = 200
# Only this many of a kind's oldest jobs are ranked, so that a huge backlog is cheap to query.
OLDEST = 2000
_MOST_PRESSING = ("-urgent", "run_at", "id")


def kinds_due(kinds: Collection[str], by: float) -> set[str]:
    return set(_due(by).filter(kind__in=kinds).values_list("kind", flat=True).distinct())


def due(kinds: Collection[str], only_urgent: Collection[str], now: float) -> list[models.Job]:
    """Return the next jobs of each kind. Every owner's first job comes before anybody's second."""
    turn = Window(RowNumber(), partition_by=F("owner"), order_by=_MOST_PRESSING)
    found: list[models.Job] = []
    for kind in sorted(kinds_due({*kinds, *only_urgent}, now)):
        jobs = _due(now).filter(kind=kind)
        ids = Q(id__in=jobs.filter(urgent=True).values("id"))
        if kind in kinds:
            ids |= Q(id__in=jobs.order_by("run_at").values("id")[:OLDEST])
        wanted = models.Job.objects.filter(ids)
        found += wanted.annotate(turn=turn).order_by("turn", *_MOST_PRESSING)[:WINDOW]
    return found


def find(kind: str, subject: str) -> models.Job | None:
    return models.Job.objects.filter(kind=kind, subject=subject).first()


def _due(by: float) -> QuerySet[models.Job]:
    return models.Job.objects.filter(run_at__lte=as_datetime(by))
