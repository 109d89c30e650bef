"""Purging in batches. Each batch is one transaction, so a purge can be killed at any moment."""

from collections.abc import Callable, Collection, Iterator
from datetime import UTC, date, datetime, time, timedelta
from functools import partial
from typing import Any, NamedTuple

from django.db.models import Model, Q, QuerySet

from games import models
from games.keeping import queries
from games.keeping.queries import Counts
from games.runtime import database
from games.runtime.clock import as_datetime
from games.runtime.transactions import atomic
from games.store import cascades, deleting, sql
from games.store.downtime import GAP

# One search finds this many rows. On an idle site they are deleted as one batch.
FOUND_AT_A_TIME = 200
# On SQLite every guess waits for the batch in progress, so batches are small while people play.
BATCH_DURING_PLAY = 4
# Guesses wait for a checkpoint too, and one of a full log takes as long as four batches.
BATCHES_PER_CHECKPOINT = 2
# During play, a purge rests this many times as long as its last step took.
REST = 5

Delete = Callable[[Collection[str], float], None]


class Search(NamedTuple):
    """A query for the ids of rows to delete, compiled so that many batches can run it again."""

    model: type[Model]
    statement: str
    values: tuple[Any, ...]


class Purge:
    """One run of a purge. The caller runs each of `steps`, and sleeps for `rest` in between."""

    def __init__(self, before: date, by: str, clock: Callable[[], float]) -> None:
        self.deleted = Counts()
        self._day, self._by, self._clock = before, by, clock
        # With tomorrow's date, whatever happens from now on would go without having been counted.
        next_instant = as_datetime(clock()) + timedelta.resolution
        self._before = min(datetime.combine(before, time.min, UTC), next_instant)
        self._log_entry: int | None = None
        self._in_play = True

    def count(self) -> Counts:
        """Return what this purge would delete, without changing anything."""
        return queries.count(self._before, self._clock())

    def steps(self) -> Iterator[Callable[[], None]]:
        """Yield a function for each write. The searches in between only read, and block nobody."""
        for number, batch in enumerate(self._batches(), 1):
            yield batch
            if number % BATCHES_PER_CHECKPOINT == 0:
                yield database.checkpoint

    def rest(self, took: float) -> float:
        # Pause briefly even on an idle site, so that a new request can get SQLite's write lock.
        return took * REST if self._in_play else 0.02

    def _batches(self) -> Iterator[Callable[[], None]]:
        for name, find, delete in (
            ("games", queries.old_games, deleting.delete_games),
            ("parties", partial(queries.old_parties, going={}), deleting.delete_parties),
            ("guests", partial(queries.idle_guests, going={}), _delete_guests),
        ):
            for search, ids in self._found(find):
                self._in_play = _is_in_play(self._clock())
                size = BATCH_DURING_PLAY if self._in_play else len(ids)
                for start in range(0, len(ids), size):
                    yield partial(self._delete, name, search, ids[start : start + size], delete)

    def _found(
        self, find: Callable[[datetime, float], QuerySet[Any]]
    ) -> Iterator[tuple[Search, list[str]]]:
        """Yield the ids that are found, oldest first, with the search that found them."""
        onward = Q()
        while True:
            rows = find(self._before, self._clock())
            ordered = rows.filter(onward).order_by("created_at", "id")
            if not (found := list(ordered.values_list("created_at", "id")[:FOUND_AT_A_TIME])):
                return
            # Each search starts where the last one stopped, so spared rows are passed once.
            at, last = found[-1]
            onward = Q(created_at__gte=at) & (Q(created_at__gt=at) | Q(id__gt=last))
            search = Search(rows.model, *rows.order_by().values("id").query.sql_with_params())
            yield search, [key for _, key in found]

    def _delete(self, name: str, search: Search, ids: list[str], delete: Delete) -> None:
        # The transaction may be run again, so nothing is remembered until it has committed.
        @atomic
        def write() -> tuple[Counts, int | None]:
            if not (found := _lock_those_still_found(search, ids)):
                return self.deleted, self._log_entry
            delete(found, self._clock())
            deleted = self.deleted.plus(Counts(**{name: len(found)}))
            return deleted, self._log(deleted)

        self.deleted, self._log_entry = write()

    def _log(self, deleted: Counts) -> int:
        """Put the total so far in the run's one log entry, which is then right however it ends."""
        detail = f"Deleted {deleted} from before {self._day}."
        entries = models.StaffAction.objects
        if self._log_entry is None:
            at = as_datetime(self._clock())
            return entries.create(at=at, staff=self._by, act="purge", detail=detail).pk
        entries.filter(pk=self._log_entry).update(detail=detail)
        return self._log_entry


def _lock_those_still_found(search: Search, ids: list[str]) -> list[str]:
    """Lock the rows, and return those that the search still finds.

    A report or a rematch may have come since they were chosen, and such a row must stay.
    """
    deleting.lock(search.model, ids)
    statement = f"SELECT id FROM ({search.statement}) AS found WHERE id IN ({{ids}})"
    return [key for (key,) in sql.run(statement, ids, search.values)]


def _delete_guests(ids: Collection[str], now: float) -> None:
    merged = sql.run("SELECT id FROM games_player WHERE merged_into_id IN ({ids})", ids)
    cascades.delete(models.Player, [*ids, *(key for (key,) in merged)])


def _is_in_play(now: float) -> bool:
    """Return whether any server has visitors. An idle server stops storing its heartbeat."""
    return models.Heartbeat.objects.filter(at__gt=as_datetime(now - GAP)).exists()
