"""Finding a league, and reading its table. Staff change a result by voiding its game."""

from typing import Any

from django.db.models import Q, QuerySet
from django.http import HttpRequest

from games import models
from games.clubs.queries.leagues import entrants_of, table_of
from games.staff import search
from games.staff.filters import date_filter
from games.staff.pages import Context, HistoryAdmin, column, time_column
from games.web.names import bdi

MOST_MATCHES = 50


class LeagueAdmin(HistoryAdmin):
    detail_template = "clubs/admin/league.html"
    list_display = ["league", "of_club", "last_day", "made"]
    list_filter = [date_filter("created_at")]
    list_select_related = ["club"]
    ordering = ["-created_at"]
    search_fields = ["id"]
    search_help_text = "Its name, or the id or link of the league, its club or one of its games."

    league = column("League", lambda league: bdi(league.name))
    of_club = column("Club", lambda league: bdi(league.club.name))
    last_day = column("Last day", lambda league: league.ends.isoformat(), "ends")
    made = time_column("Made")

    def matching(self, request: HttpRequest, rows: QuerySet[Any], text: str) -> QuerySet[Any]:
        key = search.id_in(text)
        of_game = models.LeagueMatch.objects.filter(game=key).values("league")
        return rows.filter(Q(id=key) | Q(club=key) | Q(id__in=of_game) | search.named(text))

    def detail(self, request: HttpRequest, subject: models.League) -> Context:
        entrants = entrants_of(subject)
        latest = subject.matches.select_related("challenger", "rival").order_by("-waiting_since")
        return {
            "lines": [
                (each, entrants.players[each.player]) for each in table_of(subject, entrants)
            ],
            "matches": latest[:MOST_MATCHES],
        }
