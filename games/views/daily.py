"""The daily code's page."""

from datetime import date

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.access.identity import player_of
from games.actions.reading import state_for
from games.engine import State
from games.queries import daily
from games.runtime import clock


@require_safe
@never_cache
def daily_page(request: HttpRequest) -> HttpResponse:
    """`?day=` shows the player's result on an earlier day."""
    player, now = player_of(request), clock.now()
    today, tries = daily.day_of(now), daily.tries_of(player)
    week = [today - back * daily.ONE_DAY for back in reversed(range(7))]
    day = _day_asked_for(request) or today
    context: dict[str, object] = {
        "today": today,
        "todays": tries.get(today),
        "week": [(each, tries.get(each)) for each in week],
        "streaks": daily.streaks(tries, today),
        "seconds_left": daily.end_of(today).timestamp() - now,
        "day": day,
    }
    if day in tries and tries[day].finished:
        state = state_for(tries[day].game, player)
        context["result"] = tries[day]
        context["spread"] = daily.spread_on(day)
        context["to_paste"] = f"{to_paste(day, state)}\n{request.build_absolute_uri(request.path)}"
    return render(request, "records/daily.html", context)


def to_paste(day: date, state: State) -> str:
    """The key pegs of each row, which is what any spectator sees: no colour and no position."""
    options, (board,) = state["options"], state["rounds"][0]["boards"]
    score = len(board["rows"]) if board["status"] == "solved" else "X"
    lines = (
        ("●" * (row["exact"] or 0) + "○" * (row["misplaced"] or 0)).ljust(options["pegs"], "·")
        for row in board["rows"]
    )
    return "\n".join([f"Mastermind {day.day} {day:%b %Y}: {score}/{options['rows']}", *lines])


def _day_asked_for(request: HttpRequest) -> date | None:
    try:
        return date.fromisoformat(request.GET["day"]) if request.GET.get("day") else None
    except ValueError:
        raise Http404 from None


urlpatterns = [path("daily", daily_page, name="daily")]
