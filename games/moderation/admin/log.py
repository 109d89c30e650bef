"""The log of what staff have done."""

from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from games import models
from games.models.moderation import Act
from games.staff.filters import choice_filter, date_filter, player_filter
from games.staff.pages import HistoryAdmin
from games.staff.search import entries_matching, one_of
from games.staff.tags import admin_link, game_link, moment


class LogAdmin(HistoryAdmin):
    heading = "Log"
    detail_template = "moderation/log_entry.html"
    list_display = ["when", "staff", "act", "to_player", "to_game", "reason", "detail_of"]
    list_filter = [
        player_filter(lambda player: Q(player=player)),
        choice_filter("act", one_of("act", Act)),
        date_filter("at"),
    ]
    ordering = ["-at"]
    search_fields = ["reason"]
    search_help_text = "Words of a reason, a present or past name, an id or a link."

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).select_related("player")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        return queryset.filter(entries_matching(search_term)), False

    @admin.display(ordering="at", description="When (UTC)")
    def when(self, entry: models.StaffAction) -> str:
        return moment(entry.at)

    @admin.display(description="Player")
    def to_player(self, entry: models.StaffAction) -> str:
        return admin_link(entry.player)

    @admin.display(description="Game")
    def to_game(self, entry: models.StaffAction) -> str:
        return game_link(entry.game_id)

    @admin.display(description="Detail")
    def detail_of(self, entry: models.StaffAction) -> str:
        return entry.detail
