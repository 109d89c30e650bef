"""Which stored work is due."""

from collections.abc import Collection

from django.db.models import Q

from games import models
from games.runtime.clock import as_datetime

WINDOW = 200


def due(kinds: Collection[str], only_urgent: Collection[str], now: float) -> list[models.Job]:
    """The most pressing first."""
    wanted = Q(kind__in=kinds) | Q(kind__in=only_urgent, urgent=True)
    jobs = models.Job.objects.filter(wanted, run_at__lte=as_datetime(now))
    return list(jobs.order_by("-urgent", "run_at", "id")[:WINDOW])


def find(kind: str, subject: str) -> models.Job | None:
    return models.Job.objects.filter(kind=kind, subject=subject).first()
