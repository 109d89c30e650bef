"""Template tags for profiles, the daily code and challenges."""

import math
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from django import template
from django.utils.translation import gettext, gettext_lazy, npgettext, pgettext_lazy

from games.engine import Rules
from games.records.queries import ratings
from games.records.queries.history import Played
from games.records.views.trends import TREND_OVER, chart_of, trend_of
from games.runtime import clock
from games.web import labels

register = template.Library()
register.filter("kind_name", labels.kind_name)

# The key is a game's outcome or, until it has one, its status.
_OUTCOMES = {
    "waiting": gettext_lazy("Waiting"),
    "playing": gettext_lazy("In play"),
    "won": pgettext_lazy("one game", "Won"),
    "drawn": pgettext_lazy("one game", "Drawn"),
    "lost": pgettext_lazy("one game", "Lost"),
    "aborted": gettext_lazy("Called off"),
    "void": gettext_lazy("Void"),
    "second_try": gettext_lazy("Second game"),
}
_SOLO_OUTCOMES = {**_OUTCOMES, "won": gettext_lazy("Solved"), "lost": gettext_lazy("Unsolved")}
_ENDINGS = {
    "resigned": gettext_lazy("by resignation"),
    "claimed": gettext_lazy("by absence"),
    "idle": gettext_lazy("by absence"),
    "banned": gettext_lazy("by a ban"),
}


@register.filter
def board_name(board: Rules | Mapping[str, Any]) -> str:
    return labels.board_name(labels.rules_of(board))


@register.filter
def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "±0"


@register.inclusion_tag("records/game_row.html")
def game_row(played: Played) -> dict[str, object]:
    state = played.state
    outcomes = _SOLO_OUTCOMES if state["facts"]["solo"] else _OUTCOMES
    return {
        "played": played,
        "game": state,
        "kind": labels.kind_name(labels.kind_of(state)),
        "rivals": [seat for n, seat in enumerate(state["seats"]) if n != played.seat],
        "rated": state["options"]["rated"] and played.outcome not in ("void", "aborted"),
        "outcome": outcomes[state["status"] if played.outcome == "unfinished" else played.outcome],
        "score": _score(played),
    }


def _score(played: Played) -> str:
    state = played.state
    if played.outcome in ("void", "second_try"):
        return gettext("not counted")
    if state["status"] != "finished":
        return ""
    if state["facts"]["solo"]:
        rows = len(state["rounds"][0]["boards"][0]["rows"])
        solved_in = npgettext("after Solved", "in %(count)s", "in %(count)s", rows)
        return solved_in % {"count": rows} if played.outcome == "won" else ""
    # In a race of three or more, this player's reason for leaving may not be the game's ending.
    ending = state["seats"][played.seat]["departure"] or state["end_reason"] or ""
    points = [seat["points"] for seat in state["seats"]]
    own = points.pop(played.seat)
    score = f"{own}–{max(points)}"
    if state["decided_by"] not in (None, "points") and own == max(points):
        score = gettext("%(score)s, tie-break") % {"score": score}
    return str(_ENDINGS.get(ending, score))


@register.inclusion_tag("records/loss_chart.html")
def loss_chart(losses: Sequence[float]) -> dict[str, object]:
    """Render a chart with a dot for each game's loss and a line for the trend."""
    top = max(1, math.ceil(max(losses)))
    trend = trend_of(losses)
    line, dots = [loss / top for loss in trend], [loss / top for loss in losses]
    return {
        "top": top,
        "chart": chart_of(line, dots, [(top, 1), (0, 0)]),
        "games": len(losses),
        "average": fmean(losses),
        "lately": trend[-1] if len(losses) > TREND_OVER else None,
        "trend_over": TREND_OVER,
    }


@register.simple_tag(takes_context=True)
def has_leaders(context: template.Context) -> bool:
    # Error pages must not need the database. They have no request, or one that reached no view.
    routed = "request" in context and context["request"].resolver_match is not None
    return routed and ratings.has_leaders(clock.now())
