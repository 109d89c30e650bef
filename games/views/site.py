"""The home page, the watch page, and the small files that browsers and crawlers ask for."""

from dataclasses import asdict
from typing import get_args

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.access.identity import player_of
from games.engine.codes import PRESETS
from games.engine.state import Level
from games.queries.lists import Summary, lobby_snapshot, unfinished
from games.runtime import clock
from games.views.example import worked_example

CLOCK_MINUTES = (1, 2, 3, 5, 10, 15, 30, 60)
# Games stay open to crawlers, since chat apps fetch them for their link previews.
ROBOTS = "User-agent: *\nDisallow: /account\nDisallow: /admin/\nDisallow: /api/\n"


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    player, now = player_of(request), clock.now()
    context = {
        "player_id": player and player.id,
        "unfinished": [_reminder(game) for game in unfinished(player, now)],
        "lobby": lobby_snapshot(now),
        "presets": _presets(),
        "levels": get_args(Level),
        "clocks": CLOCK_MINUTES,
        "example": worked_example(),
    }
    return render(request, "site/home.html", context)


@require_safe
@never_cache
def watch(request: HttpRequest) -> HttpResponse:
    context = {"lobby": lobby_snapshot(clock.now()), "example": worked_example()}
    return render(request, "site/watch.html", context)


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    return render(request, "site/rules.html", {"example": worked_example(), "presets": _presets()})


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    return HttpResponse(ROBOTS, content_type="text/plain")


@require_safe
def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("games/img/icon-48.png"))


def _presets() -> list[dict[str, object]]:
    return [
        {"key": key, "name": "Bulls and Cows" if key == "bulls" else key.title()}
        | {"size": board.size, **asdict(board)}
        for key, board in PRESETS.items()
    ]


def _reminder(game: Summary) -> dict[str, object]:
    return {
        "id": game["id"],
        "title": _title(game),
        "detail": _detail(game),
        "your_move": game["your_move"],
    }


def _title(game: Summary) -> str:
    if game["shared"]:
        return "Daily code" if game["shared"]["kind"] == "daily" else "Challenge"
    rivals = [seat["name"] for number, seat in enumerate(game["seats"]) if number != game["you"]]
    mode = game["mode"].title()
    if len(rivals) > 1:
        return f"{mode} with {len(rivals)} others"
    return f"{mode} with {rivals[0]}" if rivals else mode


def _detail(game: Summary) -> str:
    options = game["options"]
    if game["status"] == "waiting":
        return f"Waiting to start · {len(game['seats'])} of {game['capacity']} seated"
    if options["rounds"] > 1:
        return f"Round {game['round']} of {options['rounds']}"
    return f"{options['pegs']} pegs, {options['colours']} colours"


urlpatterns = [
    path("", home, name="home"),
    path("watch", watch, name="watch"),
    path("rules", rules, name="rules"),
    path("robots.txt", robots),
    path("favicon.ico", favicon),
]
