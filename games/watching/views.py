"""The watch page, and the game that it plays back while none is live."""

from functools import lru_cache, partial

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.access import limits
from games.engine import SPECTATOR, Game, view
from games.engine.refusals import RateLimited, Unavailable
from games.play.queries.lists import lobby_snapshot
from games.runtime import clock
from games.watching import tasks
from games.watching.analysis import outlook_of
from games.watching.queries.reruns import best_recent
from games.workers import pools
from games.workers.asking import ask

# Seconds for which everybody is shown the same generated game.
EXHIBITION_LASTS = 600


@require_safe
@never_cache
def watch(request: HttpRequest) -> HttpResponse:
    return render(request, "watching/watch.html", {"lobby": lobby_snapshot(clock.now())})


@require_safe
@never_cache
def rerun(request: HttpRequest) -> HttpResponse:
    """Return a game to replay. A generated game is not stored, so its outlooks are included."""
    now = clock.now()
    try:
        limits.spend("reruns", limits.address_of(request))
        if game := best_recent():
            return JsonResponse({"state": view(game, SPECTATOR, now), "outlooks": None})
        game = _exhibition(int(now // EXHIBITION_LASTS))
        numbers = range(1, len(game.rounds) + 1)
        outlooks = [outlook_of(game, SPECTATOR, now, number, course=True) for number in numbers]
    except (RateLimited, Unavailable) as refusal:
        return HttpResponse(status=429 if isinstance(refusal, RateLimited) else 503)
    return JsonResponse({"state": view(game, SPECTATOR, now), "outlooks": outlooks})


@lru_cache(maxsize=1)
def _exhibition(seed: int) -> Game:
    return ask(partial(tasks.play, seed), pools.outlooks)


urlpatterns = [path("watch", watch, name="watch"), path("watch/rerun", rerun, name="rerun")]
