"""The home page, the watch page, and the small files that browsers and crawlers ask for."""

from dataclasses import asdict

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import path
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.access.identity import player_of
from games.engine.codes import PRESETS, Rules
from games.queries.lists import Summary, lobby_snapshot, unfinished
from games.runtime import clock
from games.views.example import worked_example
from games.views.labels import PRESET_NAMES, board_name, duration, kind_name
from games.views.names import bdi, filled, seat_name

CLOCK_SECONDS = (30, 60, 120, 180, 300, 600, 900, 1800, 3600)
BOARD_NAMES = PRESET_NAMES | {"bulls": _("Bulls and Cows")}
LEVEL_NAMES = {"easy": _("Easy"), "medium": _("Medium"), "hard": _("Hard"), "perfect": _("Perfect")}
BOT_NAMES = {
    "easy": _("Easy bot"),
    "medium": _("Medium bot"),
    "hard": _("Hard bot"),
    "perfect": _("Perfect bot"),
}
# Games stay open to crawlers, since chat apps fetch them for their link previews.
ROBOTS = "User-agent: *\nDisallow: /account\nDisallow: /admin/\nDisallow: /api/\n"


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    player, now = player_of(request), clock.now()
    context = {
        "visitor": {"id": player and player.id, "account": bool(player and player.user)},
        "unfinished": [_reminder(game) for game in unfinished(player, now)],
        "lobby": lobby_snapshot(now),
        "presets": _presets(),
        "levels": LEVEL_NAMES,
        "bots": BOT_NAMES,
        "clocks": {seconds: duration(seconds) for seconds in CLOCK_SECONDS},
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
        {"key": key, "name": BOARD_NAMES[key], "size": board.size, **asdict(board)}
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
        return kind_name(game["shared"]["kind"])
    rivals = [seat_name(seat) for at, seat in enumerate(game["seats"]) if at != game["you"]]
    mode, count = kind_name(game["mode"]), len(rivals)
    if count > 1:
        text = ngettext("%(mode)s with %(count)s other", "%(mode)s with %(count)s others", count)
        return text % {"mode": mode, "count": count}
    if not rivals:
        return mode
    return filled(gettext("%(mode)s with %(name)s"), mode=mode, name=bdi(rivals[0]))


def _detail(game: Summary) -> str:
    options = game["options"]
    if game["status"] == "waiting":
        seats = {"taken": len(game["seats"]), "seats": game["capacity"]}
        return gettext("Waiting to start · %(taken)s of %(seats)s seated") % seats
    if options["rounds"] > 1:
        rounds = {"round": game["round"], "rounds": options["rounds"]}
        return gettext("Round %(round)s of %(rounds)s") % rounds
    return board_name(Rules(options["pegs"], options["colours"], repeats=options["repeats"]))


urlpatterns = [
    path("", home, name="home"),
    path("watch", watch, name="watch"),
    path("rules", rules, name="rules"),
    path("robots.txt", robots),
    path("favicon.ico", favicon),
]
