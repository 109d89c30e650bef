"""Finding clubs and their members, and naming a leader for a club that has lost its last."""

from typing import Any

from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest

from games import models
from games.clubs.actions.locking import lock_club
from games.clubs.actions.members import change_role
from games.clubs.queries.members import member_in, members_of
from games.runtime.transactions import atomic
from games.staff import search
from games.staff.orders import Order, log
from games.staff.pages import Act, Context, HistoryAdmin, column, time_column
from games.staff.rights import MAY_MODERATE
from games.staff.tags import admin_link
from games.store import locks


@atomic
def name_leader(member: models.Member, order: Order) -> None:
    locks.lock_player(member.player_id)
    lock_club(member.club_id)
    change_role(member_in(member.club, member.player_id), "leader", order.now)
    log("rights", order, player=member.player, detail=f"Made a leader of club {member.club_id}.")


class ClubAdmin(HistoryAdmin):
    detail_template = "clubs/admin/club.html"
    list_display = ["name", "size", "leaders", "made"]
    ordering = ["-created_at"]
    search_fields = ["id"]
    search_help_text = "An id, or the name of the club or of a member."

    size = column("Members", lambda club: club.member_count)
    leaders = column("Leaders", lambda club: club.leader_count)
    made = time_column("Made")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        leaders = Count("members", filter=Q(members__role="leader"))
        clubs = super().get_queryset(request)
        counted: QuerySet[Any] = clubs.annotate(member_count=Count("members"), leader_count=leaders)
        return counted

    def matching(self, request: HttpRequest, rows: QuerySet[Any], text: str) -> QuerySet[Any]:
        joined = models.Member.objects.filter(player__in=search.players_matching(text))
        found = Q(id=search.id_in(text)) | search.named(text) | Q(id__in=joined.values("club"))
        return rows.filter(found)

    def detail(self, request: HttpRequest, subject: models.Club) -> Context:
        members = members_of(subject)
        leaderless = not any(member.leads for member in members)
        shows_link = leaderless and request.user.has_perm(MAY_MODERATE)
        return {"members": members, "leaderless": leaderless, "shows_link": shows_link}


class MemberAdmin(HistoryAdmin):
    detail_template = "clubs/admin/member.html"
    list_display = ["__str__", "who", "club", "role"]
    list_select_related = ["player", "club"]
    ordering = ["-joined_at"]
    acts = {
        "lead": Act(
            "Make a leader",
            "A leader sees every member’s progress, can sign in as any member who has a card, and "
            "can delete the club.",
            "They now lead the club.",
            lambda member: not member.leads and member.player.user_id is not None,
            name_leader,
        )
    }

    who = column("Player", lambda member: admin_link(member.player))
