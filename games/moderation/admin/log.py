"""The log of what staff have done."""

from typing import Any

from django.db.models import Q, QuerySet
from django.http import HttpRequest

from games.models.moderation import Act
from games.staff.filters import choice_filter, date_filter, player_filter
from games.staff.pages import HistoryAdmin, column, time_column
from games.staff.search import entries_matching, one_of
from games.staff.tags import admin_link, game_link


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
    list_select_related = ["player"]

    when = time_column("When", "at")
    to_player = column("Player", lambda entry: admin_link(entry.player))
    to_game = column("Game", lambda entry: game_link(entry.game_id))
    detail_of = column("Detail", lambda entry: entry.detail)

    def matching(self, request: HttpRequest, rows: QuerySet[Any], text: str) -> QuerySet[Any]:
        return rows.filter(entries_matching(text))
