"""Recording the games that cannot be loaded or advanced."""

import logging
from contextlib import suppress

from django.db import OperationalError, transaction

from games import models
from games.runtime import clock

logger = logging.getLogger(__name__)

# These are the ids of the damaged games that this process has already logged.
known: set[str] = set()


def record(game_id: str, flaw: str) -> None:
    if game_id not in known:
        known.add(game_id)
        logger.error("Game %s is damaged, and is set aside: %s", game_id, flaw)
    found = models.Damage(game_id=game_id, error=flaw, found_at=clock.as_datetime(clock.now()))
    # A full disk must not turn a read into a failure.
    if not models.Damage.objects.filter(game=game_id).exists():
        with suppress(OperationalError), transaction.atomic():
            models.Damage.objects.bulk_create([found], ignore_conflicts=True)


def clear(game_id: str) -> None:
    known.discard(game_id)
    models.Damage.objects.filter(game=game_id).delete()
    logger.info("Game %s is whole again.", game_id)
