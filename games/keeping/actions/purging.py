"""Purging in batches. Each batch is one transaction, so a purge can be killed at any moment."""

from collections.abc import Callable, Collection, Iterator
from datetime import date
from functools import partial
from typing import Any

from django.db import connection
from django.db.models import Model, Q, QuerySet

from games import models
from games.keeping import queries
from games.keeping.queries import Counts
from games.runtime import database
from games.runtime.clock import as_datetime
from games.runtime.transactions import atomic
from games.store import cascades, deleting
from games.store.downtime import GAP

# On SQLite every guess waits for the batch in progress, so batches are small while people play.
BATCH_DURING_PLAY, BATCH_WHEN_IDLE = 4, 200
# During play, a purge rests this many times as long as its last step took.
REST = 3
# Guesses wait for a checkpoint too, and one of a full log takes as long as four batches.
BATCHES_PER_CHECKPOINT = 2

Delete = Callable[[Collection[str], float], None]


class Purge:
    """One run of a purge. The caller runs each of `steps`, and sleeps for `rest` in between."""

    def __init__(self, before: date, clock: Callable[[], float]) -> None:
        self.before, self.deleted = before, Counts()
        self._clock = clock
        self._in_play = True

    def steps(self) -> Iterator[Callable[[], None]]:
        """Yield a function for each write. The searches in between only read, and block nobody."""
        for number, batch in enumerate(self._batches(), 1):
            yield batch
            if number % BATCHES_PER_CHECKPOINT == 0:
                yield database.checkpoint

    def _batches(self) -> Iterator[Callable[[], None]]:
        for name, find, delete in (
            ("games", queries.old_games, deleting.delete_games),
            ("parties", partial(queries.old_parties, going={}), deleting.delete_parties),
            ("guests", partial(queries.idle_guests, going={}), _delete_guests),
        ):
            onward = Q()
            while True:
                now = self._clock()
                self._in_play = _is_in_play(now)
                rows: QuerySet[Any] = find(self.before, now)
                ordered = rows.filter(onward).order_by("created_at", "id")
                size = BATCH_DURING_PLAY if self._in_play else BATCH_WHEN_IDLE
                if not (found := list(ordered.values_list("created_at", "id")[:size])):
                    break
                # Each search starts where the last one stopped, so spared rows are passed once.
                at, last = found[-1]
                onward = Q(created_at__gte=at) & (Q(created_at__gt=at) | Q(id__gt=last))
                yield self._batch(name, rows, [key for _, key in found], delete)

    def rest(self, took: float) -> float:
        # Pause briefly even on an idle site, so that a new request can get SQLite's write lock.
        return took * REST if self._in_play else 0.02

    def log(self, by: str) -> None:
        if any(self.deleted):
            detail = f"Deleted {self.deleted} from before {self.before}."
            at = as_datetime(self._clock())
            models.StaffAction.objects.create(at=at, staff=by, act="purge", detail=detail)

    def _batch(
        self, name: str, rows: QuerySet[Any], ids: list[str], delete: Delete
    ) -> Callable[[], None]:
        # The query is compiled outside the transaction, as that takes longer than a small batch.
        check = rows.filter(id__in=ids).values("id").query.sql_with_params()

        def write() -> None:
            count = _delete_if_still_found(rows.model, ids, check, delete, self._clock())
            self.deleted = self.deleted.plus(Counts(**{name: count}))

        return write


@atomic
def _delete_if_still_found(
    model: type[Model], ids: list[str], check: tuple[str, Any], delete: Delete, now: float
) -> int:
    """Lock the rows, and delete those that the query `check` still finds.

    A report or a rematch may have come since they were chosen, and such a row must stay.
    """
    deleting.lock(model, ids)
    with connection.cursor() as cursor:
        cursor.execute(*check)
        found = [key for (key,) in cursor.fetchall()]
    if found:
        delete(found, now)
    return len(found)


def _delete_guests(ids: Collection[str], now: float) -> None:
    merged = models.Player.objects.filter(merged_into__in=ids).values_list("id", flat=True)
    cascades.delete(models.Player, [*ids, *merged])


def _is_in_play(now: float) -> bool:
    """Return whether any server has visitors. An idle server stops storing its heartbeat."""
    return models.Heartbeat.objects.filter(at__gt=as_datetime(now - GAP)).exists()
