"""The pages of a club's members, of one member, and of the club's settings."""

from typing import Any, cast

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.access.identity import player_of
from games.clubs.actions import cards, clubs, members
from games.clubs.queries.members import member_in, members_of, membership, other_leaders
from games.clubs.views.cards import printable
from games.clubs.views.forms import ClubPage
from games.engine.refusals import BadRequest
from games.models.club import ClubRole
from games.runtime import clock
from games.web.names import isolated


@require_safe
@never_cache
def members_page(request: HttpRequest, club_id: str) -> HttpResponse:
    member = membership(club_id, player_of(request))
    listed = [
        (each, {"mode": "swap", "pace": "slow", "invite": each.player_id})
        for each in sorted(members_of(member.club), key=lambda each: not each.leads)
    ]
    context = {"club": member.club, "member": member, "members": listed}
    return render(request, "clubs/members.html", context)


class MemberPage(ClubPage):
    template_name = "clubs/member.html"
    for_leaders = True

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        subject = member_in(self.club, self.kwargs["player_id"])
        return super().get_context_data(subject=subject, key=cards.new_key(subject), **kwargs)

    def act(self, asked: str) -> HttpResponse:
        request, player_id, now = self.request, self.kwargs["player_id"], clock.now()
        if asked == "card":
            key = request.POST.get("key", "")
            card = cards.replace_card(self.club.id, self.player, player_id, now, key)
            return printable(request, self.club, [card])
        if asked in ("leader", "member"):
            members.set_role(self.club.id, self.player, player_id, cast(ClubRole, asked), now)
        elif asked == "remove":
            # After a second tap the member has gone already.
            for subject in self.club.members.filter(player=player_id).select_related("player"):
                if subject.player.has_card:
                    _check_sure(request)
                members.remove(self.club.id, self.player, player_id, now)
                told = _("%(name)s is no longer in the club.")
                messages.success(request, told % {"name": isolated(subject.player.name)})
        return redirect("club_members", self.club.id)


class Settings(ClubPage):
    template_name = "clubs/settings.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(
            name=self.request.POST.get("name", self.club.name),
            longest=clubs.LONGEST_CLUB_NAME,
            last_leader=self.member.leads and not other_leaders(self.member).exists(),
            **kwargs,
        )

    def act(self, asked: str) -> HttpResponse:
        request, now = self.request, clock.now()
        if asked == "leave":
            members.leave(self.club.id, self.player, now)
            messages.success(request, _("You have left the club."))
        elif asked == "delete":
            _check_sure(request)
            members.delete_club(self.club.id, self.player, now)
            messages.success(request, _("The club is deleted."))
        else:
            clubs.rename_club(self.club.id, self.player, request.POST.get("name", ""))
            return redirect("club", self.club.id)
        return redirect("clubs")


def _check_sure(request: HttpRequest) -> None:
    if not request.POST.get("sure"):
        raise BadRequest("Tick the box to show that you are sure.")


urlpatterns = [
    path("clubs/<str:club_id>/members", members_page, name="club_members"),
    path("clubs/<str:club_id>/members/<str:player_id>", MemberPage.as_view(), name="club_member"),
    path("clubs/<str:club_id>/settings", Settings.as_view(), name="club_settings"),
]
