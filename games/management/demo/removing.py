"""Taking demo data out again, and nothing else."""

from collections.abc import Iterator

from django.db import transaction

from games import models
from games.management.demo.filling import BATCH


def remove() -> Iterator[int]:
    """Yields how many games each batch removed. If it is interrupted, running it again finishes."""
    games = models.Game.objects.filter(demo=True)
    while ids := list(games.values_list("id", flat=True)[:BATCH]):
        with transaction.atomic():
            batch = models.Game.objects.filter(id__in=ids)
            codes = list(batch.exclude(shared=None).values_list("shared", flat=True))
            batch.only("id").delete()
            models.SharedCode.objects.filter(id__in=codes, games=None).delete()
        yield len(ids)
    players = models.Player.objects.filter(demo=True)
    while ids := list(players.values_list("id", flat=True)[:BATCH]):
        models.Player.objects.filter(id__in=ids).delete()
