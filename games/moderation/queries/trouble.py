"""What is going wrong on the site, for staff to see."""

from typing import NamedTuple

from django.db.models import Count, Q

from games import models
from games.accounts.queries import mail_is_failing
from games.runtime.clock import as_datetime
from games.store.downtime import stored_total

# Deadlines are settled five times a second, so one that is this late is stuck.
LATE = 30
FAILING = ~Q(error="")


class Trouble(NamedTuple):
    mail: bool
    overdue: int
    damaged: int
    jobs: int
    failing: int


def trouble(now: float) -> Trouble:
    due_by = as_datetime(now - stored_total() - LATE)
    late = models.Game.objects.filter(wakes_at__lt=due_by, damage=None)
    jobs = models.Job.objects.aggregate(jobs=Count("*"), failing=Count("id", filter=FAILING))
    return Trouble(mail_is_failing(), late.count(), models.Damage.objects.count(), **jobs)
