"""Giving back the time during which no server process could take a guess."""

import logging
from datetime import datetime, timedelta
from typing import Any

from django.db import OperationalError, connection, transaction
from django.db.models import F, Q, QuerySet

from games import models
from games.actions.announcing import touch, touch_parties
from games.queries.due_times import clock_is_running, readable
from games.runtime.clock import as_datetime

# While a clock runs, processes beat every second, so a longer silence means that none was serving.
GAP = 3.0
# Seconds to wait for a held party, and again for a game. Together they must not make a new gap.
LONGEST_HOLD = 1
_SET_LOCK_TIMEOUT = "SELECT set_config('lock_timeout', %s, true)"

logger = logging.getLogger(__name__)

_last_beat: float | None = None
# A sleeping process writes nothing, so only it knows that it could have served until then.
_slept_until = 0.0


def resume(now: float, *, alone: bool) -> None:
    """The first beat. Should it fail, `catch_up` still makes one before any deadline is settled."""
    _note_beat(0)
    beat(now, alone=alone)


def beat(now: float, *, alone: bool = False) -> None:
    """Renew the pulse. A process that starts `alone` knows that any gap at all was downtime."""
    moment = as_datetime(now)
    serving = not alone and _last_beat is not None and now - _last_beat <= GAP
    with transaction.atomic():
        # A process that knows there was no gap need not wait for whoever holds the row.
        pulse = _lock_pulse(now, wait=not serving)
        if pulse:
            gap = timedelta() if serving else moment - _last_served(pulse, now)
            if gap.total_seconds() > (0 if alone else GAP):
                _give_back(gap)
                pulse.up_since = moment
            pulse.at = max(pulse.at, moment)
            pulse.save()
        # The caller's own transaction may yet be rolled back, and the time given back with it.
        transaction.on_commit(lambda: _note_beat(now))


def _last_served(pulse: models.Pulse, now: float) -> datetime:
    """A clock that began during our sleep is another process's, which should have kept beating."""
    slept_until = as_datetime(_slept_until)
    return slept_until if slept_until > pulse.at and not clock_is_running(now) else pulse.at


def note_sleep(now: float) -> bool:
    """In place of a beat. Returns False if the process was suspended, and so owes a real one."""
    global _slept_until
    if now - max(_last_beat or 0, _slept_until) > GAP:
        return False
    _slept_until = now
    return True


def _note_beat(at: float) -> None:
    global _last_beat
    _last_beat = at


def catch_up(now: float) -> None:
    """After an outage or a sleep, beat before any deadline is settled or any clock is started."""
    if _last_beat is not None and now - _last_beat > GAP:
        beat(now)


def _lock_pulse(now: float, *, wait: bool) -> models.Pulse | None:
    """It is taken before any game."""
    if not wait:
        return models.Pulse.objects.select_for_update(skip_locked=True).first()
    fresh = {"at": as_datetime(now), "up_since": as_datetime(now)}
    return models.Pulse.objects.select_for_update().get_or_create(pk=1, defaults=fresh)[0]


def _give_back(gap: timedelta) -> None:
    parties = _without_held(models.Party.objects.filter(expires_at__isnull=False))
    touch_parties(Q(id__in=parties.values("id")))
    timed = _without_held(models.Game.objects.filter(wakes_at__isnull=False, damage=None))
    ids = timed.values("id")
    touch(ids)
    for rows, column in (
        (models.Round.objects.filter(game__in=ids), "deadline"),
        (timed, "expires_at"),
        (timed, "wakes_at"),
        (parties, "deadline"),
        (parties, "expires_at"),
    ):
        readable(rows, column).update(**{column: F(column) + gap})


def _without_held(rows: QuerySet[Any]) -> QuerySet[Any]:
    """Every command waits for downtime to be given back, so a hung transaction must not stop it."""
    if connection.vendor == "sqlite":
        return rows
    ids = rows.order_by("id").values_list("id", flat=True)
    try:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SHOW lock_timeout")
            usual = cursor.fetchone()
            cursor.execute(_SET_LOCK_TIMEOUT, [f"{LONGEST_HOLD}s"])
            list(ids.select_for_update(no_key=True, of=["self"]))
            # The transaction may be a command's, which goes on to wait for locks of its own.
            cursor.execute(_SET_LOCK_TIMEOUT, usual)
    except OperationalError:
        free = set(ids.select_for_update(no_key=True, of=["self"], skip_locked=True))
        if held := sorted(set(ids) - free):
            logger.error("Held by another transaction, and given no time back: %s", " ".join(held))
            return rows.exclude(id__in=held)
    return rows
