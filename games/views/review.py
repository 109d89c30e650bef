"""The review page."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.access import limits
from games.access.identity import player_of
from games.actions.reading import read_game
from games.analysis.reviews import review_for
from games.engine import Refusal, Rules, State, view
from games.engine import refusals as r
from games.engine.solver_shapes import GameReview
from games.runtime import clock
from games.views.reviewing import words
from games.views.reviewing.comparison import pages_of, spread_of

_REFUSALS: dict[type[Refusal], tuple[int, str]] = {
    r.WrongPhase: (409, "This game is not over yet"),
    r.Forbidden: (403, "No spoilers"),
    r.BadRequest: (400, "This board is too large to review"),
    r.RateLimited: (429, "That is a lot of reviews"),
    r.Unavailable: (503, "The review is not ready"),
}


@require_safe
@never_cache
def review(request: HttpRequest, game_id: str) -> HttpResponse:
    player, now = player_of(request), clock.now()
    try:
        game, viewer = read_game(game_id, player.id if player else None, now)
    except r.NotFound as refusal:
        raise Http404 from refusal
    state = view(game, viewer, now)
    try:
        found = review_for(game, viewer, player.id if player else limits.address_of(request))
    except Refusal as refusal:
        status, heading = _REFUSALS[type(refusal)]
        return _message(request, state, heading, refusal.message, status)
    if found is None:
        advice = "The solver is going through every row. The review appears here when it is done."
        return _message(request, state, "Working it out…", advice, 202)
    return show(request, state, game.options.rules, found)


def show(request: HttpRequest, state: State, rules: Rules, found: GameReview) -> HttpResponse:
    """The page that `?round=` and `?seat=` ask for; by default, the viewer's first board."""
    if not any(board["rows"] for played in found["rounds"] for board in played["boards"]):
        advice = "This game ended before anyone had made a guess."
        return _message(request, state, "Nothing to review", advice, 200)
    pages, asked = pages_of(state), request.GET.get("round", "")
    rounds = next((page for page in pages if asked in map(str, page)), pages[0])
    seat = next((n for n in range(len(state["seats"])) if str(n) == request.GET.get("seat")), None)
    context = {
        "state": state,
        "verdict": words.verdict(state),
        "pages": pages,
        "spread": spread_of(state, found, rules, rounds, seat),
    }
    return render(request, "review/review.html", context)


def _message(
    request: HttpRequest, state: State, heading: str, advice: str, status: int
) -> HttpResponse:
    context = {"state": state, "heading": heading, "advice": advice, "status": status}
    context["hidden_code"] = "?" * state["options"]["pegs"]
    return render(request, "review/message.html", context, status=status)


urlpatterns = [path("g/<str:game_id>/review", review, name="review")]
