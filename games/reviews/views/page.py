"""The review page. For a chase it shows where the code went, and where it could have gone."""

from math import log
from typing import TYPE_CHECKING

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.access import limits
from games.access.identity import player_id_of
from games.engine import Refusal, Rules, State, view
from games.engine import refusals as r
from games.engine.coaching import given_rows
from games.engine.solver_shapes import ChaseReview, ChaseRowReview, GameReview
from games.engine.state import Shared
from games.play.actions.reading import open_game
from games.reviews.analysis.coaching import may_try_again
from games.reviews.analysis.reviews import chase_review_for, review_for
from games.reviews.queries import party_is_playing, party_was_played_again
from games.reviews.views import sentences
from games.reviews.views.comparison import compare, pages_of
from games.runtime import clock
from games.runtime.language import translated
from games.web.days import code_id, today_for
from games.web.labels import kind_name, kind_of
from games.web.pages import uncached_get

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

_REFUSALS: dict[type[Refusal], tuple[int, "StrOrPromise"]] = {
    r.WrongPhase: (409, gettext_lazy("This game is not over yet")),
    r.Forbidden: (403, gettext_lazy("No spoilers")),
    r.BadRequest: (400, gettext_lazy("This board is too large to review")),
    r.RateLimited: (429, gettext_lazy("That is a lot of reviews")),
    r.Unavailable: (503, gettext_lazy("The review is not ready")),
}


@uncached_get
def review(request: HttpRequest, game_id: str) -> HttpResponse:
    player, now = player_id_of(request), clock.now()
    game, viewer = open_game(game_id, player, now)
    state = view(game, viewer, now)
    asker = player or limits.address_of(request)
    try:
        if game.mode.code_moves:
            chase = chase_review_for(game, viewer, asker)
            return _if_no_guesses(request, state) or _show_chase(request, state, chase)
        found = review_for(game, viewer, asker)
    except Refusal as refusal:
        status, heading = _REFUSALS[type(refusal)]
        hidden = _hidden_code(request, game.shared, now) if game.shared and status == 403 else {}
        return _message(request, state, str(heading), translated(refusal), status, **hidden)
    if found is None:
        advice = _(
            "The computer is looking at every guess. The review appears here when it is done."
        )
        return _message(request, state, _("Working it out…"), advice, 202)
    # "Try again" starts a separate game, so a party's entrant would miss the next round.
    try_again = may_try_again(game, now) and not (game.party and party_is_playing(game.party.id))
    return show(request, state, game.options.rules, found, try_again, given_rows(game))


def show(
    request: HttpRequest,
    state: State,
    rules: Rules,
    found: GameReview,
    try_again: bool = False,
    given: int = 0,
) -> HttpResponse:
    """Render the board that `?round=` and `?seat=` ask for, by default the viewer's first."""
    if nothing := _if_no_guesses(request, state):
        return nothing
    pages, asked = pages_of(state), request.GET.get("round", "")
    rounds = next((page for page in pages if asked in map(str, page)), pages[0])
    seat = next((n for n in range(len(state["seats"])) if str(n) == request.GET.get("seat")), None)
    context = {
        "state": state,
        "verdict": sentences.verdict(state),
        "kind": kind_name(kind_of(state)),
        "pages": pages,
        "try_again": try_again,
        "follows_party": _follows_party(state),
        "comparison": compare(state, found, rules, rounds, seat, given),
    }
    return render(request, "reviews/review.html", context)


def _if_no_guesses(request: HttpRequest, state: State) -> HttpResponse | None:
    """Return a page that says that there is nothing to review, or None if there is something."""
    if any(board["rows"] for played in state["rounds"] for board in played["boards"]):
        return None
    advice = _("This game ended before anyone had made a guess.")
    return _message(request, state, _("Nothing to review"), advice, 200)


def _follows_party(state: State) -> bool:
    """Return whether the viewer played this board in a party that has not been played again."""
    party = state["party"]
    return (
        party is not None and state["you"] is not None and not party_was_played_again(party["id"])
    )


def _hidden_code(request: HttpRequest, shared: Shared, now: float) -> dict[str, object]:
    """Return the template context for where to play a hidden code, and when it is revealed."""
    if shared.kind == "challenge":
        page = reverse("challenge", args=[shared.id])
    else:
        page = reverse("daily") if shared.id == code_id(today_for(request, now)) else ""
    return {"play_at": page, "shown_at": shared.closes_at if now < shared.closes_at else None}


def _message(
    request: HttpRequest, state: State, heading: str, advice: str, status: int, **more: object
) -> HttpResponse:
    context = {"state": state, "heading": heading, "advice": advice, "status": status, **more}
    context["hidden_code"] = "?" * state["options"]["pegs"]
    context["follows_party"] = _follows_party(state)
    return render(request, "reviews/message.html", context, status=status)


def _show_chase(request: HttpRequest, state: State, review: ChaseReview) -> HttpResponse:
    asked = request.GET.get("round")
    context = {
        "state": state,
        "verdict": sentences.verdict(state),
        "kind": kind_name(kind_of(state)),
        "sheets": _chase_sheets(state, review),
        # Every round is on the page, so `?round=` says which one `#guess-3` points into.
        "anchored": next((n for n in range(1, len(state["rounds"]) + 1) if str(n) == asked), 1),
    }
    return render(request, "reviews/chase.html", context)


def _chase_sheets(state: State, review: ChaseReview) -> list[dict[str, object]]:
    """Return the template's data for each round in which a guess was made."""
    sheets: list[dict[str, object]] = []
    for number, (played, found) in enumerate(zip(state["rounds"], review["rounds"], strict=True)):
        (board,), rows = played["boards"], found["boards"][0]["rows"]
        if rows and board["maker"] is not None:
            sheets.append(
                {
                    "round": number + 1,
                    "maker": state["seats"][board["maker"]],
                    "breaker": state["seats"][board["seat"]],
                    "board": board,
                    "lines": [_chase_line(row, rows[0]["before"]) for row in rows],
                }
            )
    return sheets


def _chase_line(row: ChaseRowReview, codes: int) -> dict[str, object]:
    def width(count: int) -> int:
        # Each guess divides the codes left, so the bars have a logarithmic scale.
        return round(100 * log(count + 1) / log(codes + 1))

    caught = row["code"] == row["held"]
    return {
        **row,
        "caught": caught,
        "kept_bar": width(row["after"]),
        "most_bar": width(row["most"]),
    }


urlpatterns = [path("g/<str:game_id>/review", review, name="review")]
