"""The daily code's page."""

from collections.abc import Mapping
from datetime import date

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils.translation import pgettext_lazy

from games.access.identity import player_of
from games.engine import view
from games.play.actions.reading import read_game
from games.records.queries import daily
from games.runtime import clock
from games.web.days import WESTMOST, today_for
from games.web.pages import uncached_get

# In some languages, Django's short names are too wide to fit seven across a phone.
WEEKDAYS = (
    pgettext_lazy("weekday, three letters wide", "Mon"),
    pgettext_lazy("weekday, three letters wide", "Tue"),
    pgettext_lazy("weekday, three letters wide", "Wed"),
    pgettext_lazy("weekday, three letters wide", "Thu"),
    pgettext_lazy("weekday, three letters wide", "Fri"),
    pgettext_lazy("weekday, three letters wide", "Sat"),
    pgettext_lazy("weekday, three letters wide", "Sun"),
)


@uncached_get
def daily_page(request: HttpRequest) -> HttpResponse:
    """Render today's code and streak. `?day=` shows the player's result on an earlier day."""
    player, now = player_of(request), clock.now()
    today, tries = today_for(request, now), daily.tries_of(player)
    week = [today - back * daily.ONE_DAY for back in reversed(range(7))]
    day = _day_asked_for(request) or today
    context: dict[str, object] = {
        "today": today,
        "todays": tries.get(today),
        "week": [(each, WEEKDAYS[each.weekday()], tries.get(each)) for each in week],
        "streaks": streaks_for(request, tries, now),
        "closed": daily.is_closed(today, now),
        "calendar": {"now": now, "today": today},
        "day": day,
    }
    if player and day in tries and tries[day].finished:
        context["result"] = tries[day]
        context["distribution"] = daily.distribution_on(day)
        if game_id := tries[day].game:
            context["state"] = view(*read_game(game_id, player.id, now), now)
    return render(request, "records/daily.html", context)


def streaks_for(request: HttpRequest, tries: Mapping[date, daily.Try], now: float) -> daily.Streaks:
    """Return the streaks. An unknown time zone counts as the westmost, so no streak ends early."""
    return daily.streaks(tries, today_for(request, now, if_unknown=WESTMOST))


def _day_asked_for(request: HttpRequest) -> date | None:
    try:
        return date.fromisoformat(request.GET["day"]) if request.GET.get("day") else None
    except ValueError:
        raise Http404 from None


urlpatterns = [path("daily", daily_page, name="daily")]
