"""/healthz, which reports whether this process could store a guess now."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait

from django.conf import settings
from django.db import DatabaseError, InterfaceError, connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import path
from redis import RedisError

from games.models import Heartbeat
from games.runtime import disk, outages, problems, process, redis_link
from games.runtime.activity import activity
from games.web.pages import uncached_get

# A database or Redis that has not answered after this many seconds counts as down.
TIMEOUT = 1.5


class Probe:
    """Runs a check in its own thread, one at a time, since the check may hang for ever."""

    def __init__(self, ask: Callable[[], bool]) -> None:
        self._ask, self._lock = ask, threading.Lock()
        self._answer: Future[bool] | None = None

    def start(self) -> Future[bool]:
        with self._lock:
            if self._answer is None or self._answer.done():
                self._answer = Future()
                threading.Thread(target=self._run, args=[self._answer], daemon=True).start()
            return self._answer

    def _run(self, answer: Future[bool]) -> None:
        well = False
        try:
            well = self._ask()
        finally:
            answer.set_result(well)


def _database_takes_writes() -> bool:
    try:
        # This matches no row, so it writes nothing, but a read-only database still refuses it.
        Heartbeat.objects.filter(pk=0).delete()
    except (DatabaseError, InterfaceError):
        return False
    finally:
        connection.close()
    return not outages.is_away(outages.DATABASE) and not disk.is_full()


def _redis_answers() -> bool:
    try:
        redis_link.client().ping()
    except RedisError:
        return False
    return not outages.is_away(outages.REDIS)


_DATABASE, _REDIS = Probe(_database_takes_writes), Probe(_redis_answers)


@uncached_get
def healthz(request: HttpRequest) -> HttpResponse:
    """Report health. Play survives without Redis, so load balancers should use ?only=database."""
    asked = {"database": _DATABASE.start()}
    if settings.REDIS_URL and request.GET.get("only") != "database":
        asked["redis"] = _REDIS.start()
    wait(asked.values(), TIMEOUT)
    well = {server: answer.done() and answer.result() for server, answer in asked.items()}
    if process.loop and not all(well.values()):
        # Waking the server runs its heartbeat, which logs the cause.
        process.loop.call_soon_threadsafe(activity.wake)
    report = {server: "ok" if is_well else "down" for server, is_well in well.items()}
    if problems.about(problems.DAMAGE):
        return JsonResponse(report | {"database": "down", "cause": "damaged"}, status=503)
    return JsonResponse(report, status=200 if all(well.values()) else 503)


urlpatterns = [path("healthz", healthz, name="healthz")]
