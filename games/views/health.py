"""/healthz, and what visitors get when the server is in trouble."""

import sys

from django.conf import settings
from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.urls import path
from django.views import defaults
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from redis import RedisError

from games import redis_link
from games.api import errors
from games.live import outages
from games.models import Pulse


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


def server_error(request: HttpRequest) -> HttpResponse:
    """Django calls this for any exception, in a view or a middleware, that nothing else took."""
    error = sys.exception()
    outage = isinstance(error, outages.DATABASE_AWAY)
    if errors.is_for_api(request):
        return errors.refuse(errors.as_refusal(error)) if outage else errors.server_fault()
    if not outage:
        return defaults.server_error(request)
    # Without the request, since naming the player would need the database.
    return HttpResponse(render_to_string("503.html"), status=503, headers={"Retry-After": "5"})


urlpatterns = [path("healthz", healthz, name="healthz")]
