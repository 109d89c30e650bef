"""Admin pages to find, view and export games. Codes are shown only through the engine's view."""

from collections.abc import Sequence
from typing import Any

from django.contrib import messages
from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponseBadRequest
from django.http.response import HttpResponseBase
from django.urls import URLPattern
from django.utils.html import format_html

from games import downloads as files
from games import models
from games.access.identity import player_id_of
from games.engine import Refusal
from games.moderation.actions import acts as moderation
from games.moderation.admin.boards import is_sound, shown_game
from games.moderation.admin.summary import summaries
from games.play.downloads import EXPORTS, FORMATS
from games.runtime import clock
from games.staff import search
from games.staff.deleting import DELETE_GAME
from games.staff.filters import choice_filter, date_filter, player_filter
from games.staff.pages import Act, Context, HistoryAdmin, column
from games.staff.tags import moment
from games.web.spreadsheets import separator_for


class GameAdmin(HistoryAdmin):
    change_list_template = "moderation/game_list.html"
    detail_template = "moderation/game.html"
    list_display = ["game", "players", "result", "kind", "length", "made"]
    list_filter = [
        player_filter(lambda player: search.played_by([player])),
        date_filter("created_at"),
        *(choice_filter(name, choices) for name, choices in search.GAME_FILTERS.items()),
    ]
    ordering = ["-created_at"]
    search_fields = ["id"]
    search_help_text = "An id, a link, or a player's present or past name (in quotes, exactly)."
    acts = {
        "abort": Act(
            "Abort",
            "The game ends at once with no result and no change of rating. Its players and "
            "watchers see that, and the code.",
            "The game is aborted.",
            lambda game: game.status in ("waiting", "playing"),
            moderation.abort,
        ),
        "void": Act(
            "Void the result",
            "Both players' ratings, or their league's table, lose what this game did to them. The "
            "game stays on record, marked as void.",
            "The result is void.",
            lambda game: (
                game.status == "finished" and not game.voided and moderation.result_counts(game)
            ),
            moderation.void,
        ),
        "delete": DELETE_GAME,
    }

    game = column("Game", lambda row: format_html("<code>{}</code>", row.id))
    players = column("Players", lambda row: row.summary.players)
    result = column("Result", lambda row: row.summary.result)
    length = column("Length", lambda row: row.summary.length)
    made = column("Made (UTC)", lambda row: moment(row.summary.created_at), "created_at")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        """Load only a few columns. The rest come from the store, which copes with damaged rows."""
        return super().get_queryset(request).only("mode", "status", "rated", "voided", "demo")

    def matching(self, request: HttpRequest, rows: QuerySet[Any], text: str) -> QuerySet[Any]:
        condition, left_out = search.games_matching(text)
        if left_out:
            messages.warning(request, left_out)
        return rows.filter(condition)

    def prepare_rows(self, request: HttpRequest, rows: Sequence[Any]) -> None:
        found = summaries(request, [row.id for row in rows])
        for row in rows:
            row.summary = found[row.id]

    def kind(self, row: Any) -> str:
        demo = format_html(' <span class="tag">{}</span>', "demo") if row.demo else ""
        return format_html("{}{}", row.summary.kind, demo)

    def detail(self, request: HttpRequest, subject: models.Game) -> Context:
        cases = {
            "reports": subject.reports.select_related("player", "reporter").order_by("id"),
            "log": subject.staff_actions.order_by("-at"),
        }
        if is_sound(subject):
            return cases | shown_game(request, subject)
        return cases | {
            "template": "moderation/damaged_game.html",
            "acts": {},
            "damage": models.Damage.objects.filter(game=subject.id).first(),
            "players": models.Player.objects.filter(seats__game=subject.id),
        }

    def get_urls(self) -> list[URLPattern]:
        export = self.route("export/<str:what>.<str:form>", self.export_view, "export")
        return [export, *super().get_urls()]

    def export_view(self, request: HttpRequest, what: str, form: str) -> HttpResponseBase:
        if what not in EXPORTS or form not in FORMATS:
            raise Http404
        asked, filters = request.GET.get("separator"), request.GET.copy()
        # Django's change list would reject `separator` as an unknown filter.
        filters.pop("separator", None)
        request.GET = filters  # type: ignore[assignment]
        try:
            separator = separator_for(request, asked)
            games = self.get_changelist_instance(request).queryset
        except (IncorrectLookupParameters, Refusal) as error:
            return HttpResponseBadRequest(str(error), content_type="text/plain")
        records = EXPORTS[what](games, player_id_of(request), clock.now())
        return files.download(records, FORMATS[form], what, separator)
