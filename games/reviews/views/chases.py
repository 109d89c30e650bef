"""The review page of a chase: where the code went, and where it could have gone."""

from math import log

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.engine import State
from games.engine.solver_shapes import ChaseReview, ChaseRowReview
from games.reviews.views import sentences
from games.web.labels import kind_name, kind_of


def show_chase(request: HttpRequest, state: State, review: ChaseReview) -> HttpResponse:
    asked = request.GET.get("round")
    context = {
        "state": state,
        "verdict": sentences.verdict(state),
        "kind": kind_name(kind_of(state)),
        "sheets": _sheets(state, review),
        # Every round is on the page, so `?round=` says which one `#guess-3` points into.
        "anchored": next((n for n in range(1, len(state["rounds"]) + 1) if str(n) == asked), 1),
    }
    return render(request, "reviews/chase.html", context)


def _sheets(state: State, review: ChaseReview) -> list[dict[str, object]]:
    """Return a sheet for each round in which a guess was made."""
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
                    "lines": [_line(row, rows[0]["before"]) for row in rows],
                }
            )
    return sheets


def _line(row: ChaseRowReview, codes: int) -> dict[str, object]:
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
