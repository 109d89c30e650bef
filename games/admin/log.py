"""The log of what staff have done."""

from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from games import models
from games.admin.filters import choice_filter, date_filter, player_filter
from games.admin.history import HistoryAdmin
from games.models.moderation import Act
from games.queries.search import one_of
from games.templatetags.staff import admin_link, moment


class LogAdmin(HistoryAdmin):
    heading = "Log"
    detail_template = "admin/games/log_entry.html"
    list_display = ["when", "staff", "act", "to_player", "to_game", "reason", "detail_of"]
    list_filter = [
        player_filter(lambda player: Q(player=player)),
        choice_filter("act", one_of("act", Act)),
        date_filter("at"),
    ]
    ordering = ["-at"]
    search_fields = ["staff", "reason", "player__name", "=player__id", "=game__id"]
    search_help_text = "Words of a reason, the name of a player or of staff, or an id."

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).select_related("player", "game")

    @admin.display(ordering="at", description="When (UTC)")
    def when(self, entry: models.StaffAction) -> str:
        return moment(entry.at)

    @admin.display(description="Player")
    def to_player(self, entry: models.StaffAction) -> str:
        return admin_link(entry.player)

    @admin.display(description="Game")
    def to_game(self, entry: models.StaffAction) -> str:
        return admin_link(entry.game)

    @admin.display(description="Detail")
    def detail_of(self, entry: models.StaffAction) -> str:
        return entry.detail
