"""Deleting what is of no use to anyone: expired sessions and links, and jobs that were given up."""

from typing import Any

from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from games import models
from games.runtime.clock import as_datetime

# On SQLite guesses wait behind each batch, so it is small.
BATCH = 200
# Staff have this many days to retry a job that was given up, or to look at an ended entry link.
GRACE_DAYS = 30


def delete_expired(now: float) -> bool:
    """Delete one batch of each kind, and return whether there may be more."""
    long_ago = as_datetime(now - GRACE_DAYS * 24 * 60 * 60)
    kinds: list[QuerySet[Any]] = [
        # Django's clock decides whether a session is still valid, so it decides here too.
        Session.objects.filter(expire_date__lt=timezone.now()),
        # A used link stays for its last few minutes, since a double tap may use it again.
        models.DeviceLink.objects.filter(expires_at__lte=as_datetime(now)),
        models.EntryLink.objects.filter(expires_at__lt=long_ago),
        # A job that succeeds is deleted at once.
        models.Job.objects.filter(run_at=None, created_at__lt=long_ago),
    ]
    return BATCH in [_delete_some(rows) for rows in kinds]


def _delete_some(rows: QuerySet[Any]) -> int:
    if keys := list(rows.values_list("pk", flat=True)[:BATCH]):
        rows.filter(pk__in=keys).delete()
    return len(keys)
