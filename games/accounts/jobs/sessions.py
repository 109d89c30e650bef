"""Deleting expired sessions, which Django does only when `clearsessions` is run."""

import asyncio

from django.contrib.sessions.models import Session
from django.utils import timezone

from games.runtime import database

# On SQLite guesses wait behind each batch, so it is small.
BATCH = 200


def delete_expired() -> bool:
    """Delete one batch of expired sessions, and return whether there may be more."""
    # Django's clock decides whether a session is still valid, so it decides here too.
    expired = Session.objects.filter(expire_date__lt=timezone.now())
    if keys := list(expired.values_list("pk", flat=True)[:BATCH]):
        expired.filter(pk__in=keys).delete()
    return len(keys) == BATCH


async def delete_all_expired() -> None:
    while await database.write_aside(delete_expired):
        await asyncio.sleep(0.1)
