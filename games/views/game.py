"""The game page, and the QR code of its link. Opening either never takes a seat."""

from functools import cache
from io import BytesIO
from pathlib import Path

import segno
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path, reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.access.identity import player_of
from games.actions.reading import state_for
from games.engine import PRESETS, Rules, State
from games.engine.refusals import NotFound

STATIC = Path(__file__).parents[1] / "static"
SHARED_MODULES = ("api", "connection", "dom", "plural", "share", "socket")
ON_DEMAND = ("replay", "tv")


@require_safe
@never_cache
def game(request: HttpRequest, game_id: str) -> HttpResponse:
    state = _state(request, game_id)
    context = {
        "state": state,
        "title": _title(state),
        "modules": _modules(),
        "data": {"state": state, "preset": _preset(state), "tv": request.GET.get("tv") == "1"},
    }
    return render(request, "games/game.html", context)


@require_safe
def qr_code(request: HttpRequest, game_id: str) -> HttpResponse:
    link = request.build_absolute_uri(reverse("game", args=[_state(request, game_id)["id"]]))
    drawn = BytesIO()
    segno.make_qr(link).save(drawn, kind="svg", dark="#171512", light="#fff", omitsize=True)
    return HttpResponse(drawn.getvalue(), content_type="image/svg+xml")


def _state(request: HttpRequest, game_id: str) -> State:
    try:
        return state_for(game_id, player_of(request))
    except NotFound as refusal:
        raise Http404 from refusal


def _title(state: State) -> str:
    """How a chat app names the link."""
    mode, names = state["mode"], [seat["name"] for seat in state["seats"]]
    if not names:
        return f"A Mastermind {mode} that was called off"
    if state["status"] == "waiting":
        return f"{names[state['host'] or 0]} invites you to a Mastermind {mode}"
    if mode == "solo":
        return f"{names[0]} plays Mastermind"
    players = " v ".join(names) if len(names) <= 2 else f"{names[0]} and {len(names) - 1} others"
    return f"{players}: a Mastermind {mode}"


def _preset(state: State) -> str | None:
    options = state["options"]
    rules = Rules(options["pegs"], options["colours"], options["rows"], options["repeats"])
    return next((name for name, preset in PRESETS.items() if preset == rules), None)


@cache
def _modules() -> list[str]:
    """Named in the page, so that the browser fetches them at once and not import by import."""
    scripts = STATIC / "games" / "js"
    files = [scripts / f"{name}.js" for name in SHARED_MODULES]
    files += [*scripts.glob("board/*.js"), *scripts.glob("game/**/*.js")]
    return sorted(
        file.relative_to(STATIC).as_posix() for file in files if file.stem not in ON_DEMAND
    )


urlpatterns = [
    path("g/<str:game_id>", game, name="game"),
    path("g/<str:game_id>/qr.svg", qr_code, name="game-qr"),
]
