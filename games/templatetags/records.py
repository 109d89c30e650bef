"""Words and pictures for profiles, the daily code and challenges."""

import math
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from django import template

from games.engine import Rules
from games.queries.history import Played
from games.views import labels

register = template.Library()
register.filter("kind_name", labels.kind_name)

TREND_OVER = 10
_ENDINGS = {"resigned": "by resignation", "claimed": "by absence", "idle": "by absence"}


@register.filter
def board_name(rules: Rules | Mapping[str, Any]) -> str:
    """From rules, or from a state's options."""
    if isinstance(rules, Mapping):
        rules = Rules(rules["pegs"], rules["colours"], repeats=rules["repeats"])
    return labels.board_name(rules)


@register.filter
def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "±0"


@register.inclusion_tag("records/game_row.html")
def game_row(played: Played) -> dict[str, object]:
    state = played.state
    kind = state["shared"]["kind"] if state["shared"] else state["mode"]
    return {
        "played": played,
        "game": state,
        "title": "Daily code" if kind == "daily" else kind.capitalize(),
        "rivals": [seat["name"] for n, seat in enumerate(state["seats"]) if n != played.seat],
        "score": _score(played),
    }


def _score(played: Played) -> str:
    state = played.state
    if state["status"] != "finished":
        return ""
    if state["mode"] == "solo":
        guesses = len(state["rounds"][0]["boards"][0]["rows"])
        return f"in {guesses}" if played.outcome == "won" else ""
    points = [seat["points"] for seat in state["seats"]]
    own = points.pop(played.seat)
    return _ENDINGS.get(state["end_reason"] or "", f"{own}–{max(points)}")


@register.inclusion_tag("records/loss_chart.html")
def loss_chart(losses: Sequence[float]) -> dict[str, object]:
    """A dot for each game and a line for the trend, placed in percentages of the chart."""
    top = max(1, math.ceil(max(losses)))
    trend = [fmean(losses[max(0, end - TREND_OVER) : end]) for end in range(1, len(losses) + 1)]

    def place(values: Sequence[float]) -> list[tuple[str, str]]:
        return [
            (f"{100 * (n + 0.5) / len(values):.1f}", f"{100 - 100 * value / top:.1f}")
            for n, value in enumerate(values)
        ]

    return {
        "top": top,
        "dots": place(losses),
        "line": " ".join(map(",".join, place(trend))),
        "games": len(losses),
        "average": fmean(losses),
        "lately": trend[-1] if len(losses) > TREND_OVER else None,
        "trend_over": TREND_OVER,
    }
