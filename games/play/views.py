"""The game page, its big screen, and the QR code of its link. None of them takes a seat."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext, gettext_lazy, ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import features
from games.access.identity import player_of
from games.engine import PRESETS, State
from games.engine.refusals import NotFound
from games.models import Game, Player
from games.play.actions.reading import state_for
from games.play.queries.series import invited_names
from games.runtime import public_address
from games.web.labels import rules_of
from games.web.names import isolated, seat_name
from games.web.packing import packed_for
from games.web.qr_codes import qr_code_of

INVITING = {
    "duel": gettext_lazy("%(name)s invites you to a Mastermind duel"),
    "race": gettext_lazy("%(name)s invites you to a Mastermind race"),
    "swap": gettext_lazy("%(name)s invites you to a Mastermind swap"),
    "chase": gettext_lazy("%(name)s invites you to a Mastermind chase"),
}
PLAYED = {
    "solo": gettext_lazy("%(players)s plays Mastermind"),
    "duel": gettext_lazy("%(players)s: a Mastermind duel"),
    "race": gettext_lazy("%(players)s: a Mastermind race"),
    "swap": gettext_lazy("%(players)s: a Mastermind swap"),
    "chase": gettext_lazy("%(players)s: a Mastermind chase"),
}
DESERTED = {
    "duel": gettext_lazy("A Mastermind duel that was called off"),
    "race": gettext_lazy("A Mastermind race that was called off"),
    "swap": gettext_lazy("A Mastermind swap that was called off"),
    "chase": gettext_lazy("A Mastermind chase that was called off"),
}


@require_safe
@never_cache
def game(request: HttpRequest, game_id: str) -> HttpResponse:
    if request.GET.get("tv") == "1":
        return _big_screen(request, game_id)
    state = _state(request, game_id)
    if (party := state["party"]) and not party["over"] and state["you"] is not None:
        return redirect(reverse("party", args=[party["id"]]) + "?play=1")
    player = player_of(request)
    player_id = player.id if player else None
    modules = _modules(state)
    packed = packed_for(request, modules)
    context = {
        "title": _title(state),
        "modules": modules,
        "packed": packed,
        "data": {
            "state": state,
            "player": player_id,
            "account": request.user.is_authenticated,
            "unnamed": not (player and _has_own_name(player)),
            "invited": {} if state["rounds"] else invited_names(game_id, player_id),
            "preset": _preset(state),
            "origin": _origin(state),
            "inClub": _waits_in_club(state),
        },
    }
    return render(request, "play/packed_game.html" if packed else "play/game.html", context)


def _modules(state: State) -> list[str]:
    """Return the files that the page's script will import before it can draw this game."""
    names = ["chunk"]
    if state["you"] is None and state["rounds"]:
        names.append("watching")
    if state["you"] is not None and state["facts"]["code_moves"]:
        names.append("chase")
    return [f"games/bundles/play/game.{name}.js" for name in names]


def _big_screen(request: HttpRequest, game_id: str) -> HttpResponse:
    state = _state(request, game_id, tv=True)
    data = {
        "state": state,
        "roams": request.GET.get("follow") == "live",
        "overlay": request.GET.get("overlay") == "1",
    }
    return render(request, "play/big_screen.html", {"title": _title(state), "data": data})


@require_safe
def qr_code(request: HttpRequest, game_id: str) -> HttpResponse:
    link = public_address.link(request, reverse("game", args=[_state(request, game_id)["id"]]))
    return qr_code_of(link)


def _state(request: HttpRequest, game_id: str, *, tv: bool = False) -> State:
    try:
        return state_for(game_id, player_of(request), tv=tv)
    except NotFound as refusal:
        raise Http404 from refusal


def _has_own_name(player: Player) -> bool:
    return player.user_id is not None or player.has_card or player.past_names.exists()


def _waits_in_club(state: State) -> bool:
    waits = state["status"] == "waiting" and not state["options"]["listed"]
    return (
        waits
        and state["you"] is not None
        and Game.objects.filter(id=state["id"], club__isnull=False).exists()
    )


def _origin(state: State) -> features.Origin | None:
    origins = (feature.game_origin(state) for feature in features.installed())
    return next(filter(None, origins), None)


def _title(state: State) -> str:
    mode, names = state["mode"], [isolated(seat_name(seat)) for seat in state["seats"]]
    if not names:
        return str(DESERTED[mode])
    if state["status"] == "waiting":
        return INVITING[mode] % {"name": names[state["host"] or 0]}
    return PLAYED[mode] % {"players": _players(*names)}


def _players(name: str, *others: str) -> str:
    if not others:
        return name
    if len(others) == 1:
        return gettext("%(name)s v %(rival)s") % {"name": name, "rival": others[0]}
    text = ngettext("%(name)s and %(count)s other", "%(name)s and %(count)s others", len(others))
    return text % {"name": name, "count": len(others)}


def _preset(state: State) -> str | None:
    rules = rules_of(state["options"])
    return next((name for name, preset in PRESETS.items() if preset == rules), None)


urlpatterns = [
    path("g/<str:game_id>", game, name="game"),
    path("g/<str:game_id>/qr.svg", qr_code, name="game-qr"),
]
