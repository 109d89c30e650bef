"""The heartbeat, which measures the time during which no server process could take a guess.

A gap in the heartbeat is added to one total, and no game is touched. A game or a party gets what
it is owed when it is next locked (`engine.downtime`), which is before any of its deadlines is
carried out. So an outage costs the same however many games are open, and a game that another
transaction holds gets its time later.

If a server is killed while it is idle, the time since its last stored beat counts as downtime too.
"""

from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import F, Model

from games import features, models
from games.models.job import LONGEST_DELAY
from games.runtime import clock
from games.runtime.clock import as_datetime

# Processes beat every second, so a longer silence means that none was serving.
GAP = 3.0


@dataclass
class Beat:
    """This process's latest heartbeat. An idle process keeps it in memory, to avoid disk writes."""

    at: float = 0.0
    stored_at: float = 0.0
    total: float = 0.0


# This is None outside a server, as in a management command.
_last_beat: Beat | None = None


def resume(now: float, *, alone: bool) -> None:
    """Store the first heartbeat. If that fails, `catch_up` stores one before any deadline acts."""
    _remember(Beat())
    beat(now, alone=alone)


def total() -> float:
    """Return the seconds of downtime so far, without writing anything."""
    return _last_beat.total if _last_beat else stored_total()


def catch_up(now: float) -> float:
    """Return the total downtime, beating first if overdue. Call it before judging a deadline."""
    return beat(now) if _last_beat and _has_gap(_last_beat.stored_at, now) else total()


def since_last_beat(now: float) -> float:
    return now - _last_beat.at if _last_beat else 0.0


def beat_in_memory(now: float) -> bool:
    """Beat without writing. Return False if there was a gap, which the caller must then store."""
    if _last_beat is None or _has_gap(_last_beat.at, now):
        return False
    _last_beat.at = now
    return True


def beat(now: float, *, alone: bool = False) -> float:
    """Store a heartbeat, and return the total.

    `alone` means that no other process is running, so even a gap under `GAP` counts as downtime.
    """
    last = _last_beat or Beat()
    with transaction.atomic():
        if alone or _last_beat is None or _has_gap(last.at, now):
            found = _beat_after_gap(last, now, 0 if alone else GAP)
        else:
            found = _beat_without_gap(last, now)
        # The caller's own transaction may yet be rolled back, and the new total with it.
        transaction.on_commit(lambda: _remember(Beat(now, now, found)))
    return found


def _beat_without_gap(last: Beat, now: float) -> float:
    """Store a beat that follows no gap, without waiting for any process that holds the row."""
    free = models.Heartbeat.objects.select_for_update(skip_locked=True).first()
    row = free or models.Heartbeat.objects.first()
    if row is None:
        return last.total
    stored_at = row.at.timestamp()
    if stored_at < last.stored_at - GAP or _since(stored_at, now) < -GAP:
        # Another machine's clock has jumped and ours has not, so keep our own downtime total.
        row.at, row.downtime = as_datetime(now), last.total
    if free:
        row.at = max(row.at, as_datetime(now))
        row.save()
    return row.downtime


def _beat_after_gap(last: Beat, now: float, tolerance: float) -> float:
    moment = as_datetime(now)
    rows = models.Heartbeat.objects.select_for_update()
    row, _ = rows.get_or_create(pk=1, defaults={"at": moment, "up_since": moment})
    served_until = row.at.timestamp()
    # If the total has changed, another process has already counted the gap that this one saw.
    if row.downtime == last.total:
        served_until = max(served_until, last.at)
    gap = _since(served_until, now)
    if abs(gap) > tolerance:
        row.at, row.up_since, row.downtime = moment, moment, round(row.downtime + gap, 3)
        _tell_of_gap(served_until, served_until + gap)
    row.at = max(row.at, moment)
    row.save()
    return row.downtime


def _has_gap(earlier: float, now: float) -> bool:
    return abs(_since(earlier, now)) > GAP


def _since(earlier: float, now: float) -> float:
    """Return the seconds that have passed. They are negative only if the clock has stepped back.

    The caller's `now` may be stale after a long wait, so the clock is read again to confirm a step.
    """
    return now - earlier if now >= earlier else min(0.0, max(now, clock.now()) - earlier)


def _tell_of_gap(before: float, now: float) -> None:
    step_back(models.Attendance, "at", before, now)
    step_back(models.SignOut, "at", before, now)
    step_back(models.Job, "run_at", before, now)
    for feature in features.installed():
        feature.after_downtime(before, now)


def step_back(table: type[Model], column: str, before: float, now: float) -> None:
    """If the machine's clock has stepped back, move the recent times in a column back with it."""
    if now >= before:
        return
    # Far-off times, such as reminders, are not moved: those jobs check the clock when they run.
    future = as_datetime(now), as_datetime(before + LONGEST_DELAY)
    rows = table._default_manager.filter(**{f"{column}__range": future})
    free = rows.filter(pk__in=rows.select_for_update(skip_locked=True).values("pk"))
    free.update(**{column: F(column) - timedelta(seconds=before - now)})


def _remember(latest: Beat) -> None:
    global _last_beat
    _last_beat = latest


def stored_total() -> float:
    return models.Heartbeat.objects.values_list("downtime", flat=True).first() or 0.0
