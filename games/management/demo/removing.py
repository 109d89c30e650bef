"""Removing demo data, without touching real data."""

from collections.abc import Iterator

from django.db import transaction

from games import models
from games.management.demo.filling import BATCH


def remove() -> Iterator[int]:
    """Remove demo data, yielding each batch's number of games. It is safe to run again."""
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
