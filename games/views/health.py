"""/healthz: whether this process can reach what it depends on."""

from django.conf import settings
from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from redis import RedisError

from games.models import Pulse
from games.runtime import outages, redis_link


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    """Play goes on without Redis, so a load balancer should ask with `?only=database`."""
    answers = {"database": _database_answers()}
    if settings.REDIS_URL and request.GET.get("only") != "database":
        answers["redis"] = _redis_answers()
    report = {server: "ok" if answered else "down" for server, answered in answers.items()}
    return JsonResponse(report, status=200 if all(answers.values()) else 503)


def _database_answers() -> bool:
    try:
        Pulse.objects.exists()
    except (DatabaseError, InterfaceError):
        return False
    # A full disk still answers reads, but the pulse finds it out.
    return not outages.is_away(outages.DATABASE)


def _redis_answers() -> bool:
    try:
        redis_link.client().ping()
    except RedisError:
        return False
    return not outages.is_away(outages.REDIS)


urlpatterns = [path("healthz", healthz, name="healthz")]
