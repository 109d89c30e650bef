"""The watch page, and the game that it plays back while none is live."""

import re
from functools import lru_cache, partial

from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, JsonResponse
from django.shortcuts import render
from django.urls import path

from games.access import limits
from games.engine import SPECTATOR, Game, view
from games.engine.refusals import RateLimited, Unavailable
from games.play.queries.lists import lobby_snapshot
from games.runtime import clock
from games.watching import tasks
from games.watching.analysis import outlook_of
from games.watching.queries.reruns import best_recent
from games.web.pages import uncached_get
from games.workers import pools
from games.workers.asking import ask

# Seconds for which everybody is shown the same generated games.
EXHIBITION_LASTS = 600
# If there are fewer recent games to replay than this, generated bot games make up the number.
FEWEST_RERUNS = 3


@uncached_get
def watch(request: HttpRequest) -> HttpResponse:
    return render(request, "watching/watch.html", {"lobby": lobby_snapshot(clock.now())})


@uncached_get
def rerun(request: HttpRequest) -> HttpResponse:
    """Return a game to replay. `turn` is how many the page has shown, so that it gets another.

    A generated game is not stored, so its outlooks are included.
    """
    now = clock.now()
    turn = request.GET.get("turn", "0")
    if not re.fullmatch("[0-9]{1,9}", turn):
        return HttpResponseBadRequest("turn must be a whole number.")
    try:
        limits.spend("reruns", limits.address_of(request))
        recent = best_recent()
        place = int(turn) % max(len(recent), FEWEST_RERUNS)
        if place < len(recent):
            return JsonResponse({"state": view(recent[place], SPECTATOR, now), "outlooks": None})
        game = _exhibition(int(now // EXHIBITION_LASTS) + place)
        numbers = range(1, len(game.rounds) + 1)
        outlooks = [outlook_of(game, SPECTATOR, now, number, course=True) for number in numbers]
    except (RateLimited, Unavailable) as refusal:
        return HttpResponse(status=429 if isinstance(refusal, RateLimited) else 503)
    return JsonResponse({"state": view(game, SPECTATOR, now), "outlooks": outlooks})


@lru_cache(maxsize=FEWEST_RERUNS)
def _exhibition(seed: int) -> Game:
    return ask(partial(tasks.play, seed), pools.outlooks)


urlpatterns = [path("watch", watch, name="watch"), path("watch/rerun", rerun, name="rerun")]
