"""A club's parties: the latest on its page, and a list of them all."""

from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.access.identity import player_of
from games.clubs.queries.members import membership
from games.clubs.queries.parties import parties_of
from games.models import Member
from games.parties.views import PARTIES_A_PAGE
from games.web.paging import page_number, paged

LATEST_PARTIES = 3


def section(viewer: Member, members: Sequence[Member], now: float) -> dict[str, object]:
    return {"parties": paged(parties_of(viewer.club), 1, LATEST_PARTIES)}


@require_safe
@never_cache
def parties_page(request: HttpRequest, club_id: str) -> HttpResponse:
    club = membership(club_id, player_of(request)).club
    parties = paged(parties_of(club), page_number(request), PARTIES_A_PAGE)
    return render(request, "clubs/parties.html", {"club": club, "parties": parties})


urlpatterns = [path("clubs/<str:club_id>/parties", parties_page, name="club_parties")]
