"""A club's own page, which gathers a section from each thing that the club does."""

from collections.abc import Callable, Mapping, Sequence

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.access.identity import player_of
from games.clubs.queries.games import games_section
from games.clubs.queries.members import members_of, membership
from games.clubs.views import daily, leagues, parties, tasks
from games.models import Member
from games.runtime import clock
from games.web.days import today_for

# Each function takes the viewer's membership, all members and the time, and returns page context.
SECTIONS: Sequence[Callable[[Member, Sequence[Member], float], Mapping[str, object]]] = [
    games_section,
    leagues.section,
    tasks.section,
    parties.section,
]


@require_safe
@never_cache
def club_page(request: HttpRequest, club_id: str) -> HttpResponse:
    member, now = membership(club_id, player_of(request)), clock.now()
    members = members_of(member.club)
    context: dict[str, object] = {"club": member.club, "member": member, "members": members}
    for section in SECTIONS:
        context.update(section(member, members, now))
    context.update(daily.section(member, members, today_for(request, now)))
    return render(request, "clubs/club.html", context)


urlpatterns = [path("clubs/<str:club_id>", club_page, name="club")]
