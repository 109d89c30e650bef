"""Remembering what has been erased or revoked, so that a restore does not bring it back."""

from collections.abc import Callable, Collection, Iterable

from django.db import connection

from games import models
from games.features import Carried


def record(kind: str, keys: Iterable[str]) -> None:
    """Store a tombstone for each key. A key is an id or a digest, and never anything personal."""
    rows = [models.Tombstone(kind=kind, key=key) for key in keys]
    models.Tombstone.objects.bulk_create(rows, ignore_conflicts=True)


def keys_of(kind: str) -> list[str]:
    # A restore also reads data from releases that had no such table.
    if models.Tombstone._meta.db_table not in connection.introspection.table_names():
        return []
    return list(models.Tombstone.objects.filter(kind=kind).values_list("key", flat=True))


def carried(kind: str, remove: Callable[[Collection[str], float], None]) -> Carried:
    """Return a `Carried` that copies this kind's tombstones, and passes their keys to `remove`."""

    def apply(keys: list[str], now: float) -> None:
        record(kind, keys)
        for first in range(0, len(keys), 500):
            remove(keys[first : first + 500], now)

    return Carried(lambda: keys_of(kind), apply)
