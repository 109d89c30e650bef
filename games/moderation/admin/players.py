"""Admin pages for players: their games, ratings, names and signs of cheating."""

from collections.abc import Sequence
from typing import Any

from django.conf import settings
from django.contrib.admin.views.main import ORDER_VAR
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest

from games import models
from games.engine import suspicion
from games.entry.admin import ADMISSIONS, PLAYER_ACTS
from games.moderation.actions import acts as moderation
from games.moderation.admin.erasing import ERASING_ACTS, is_someone
from games.moderation.admin.summary import summaries
from games.moderation.queries.cases import guesses_to_solve, has_name_to_reset, recent_boards
from games.records.queries.ratings import ratings_of
from games.runtime import clock
from games.staff import charts, search
from games.staff.filters import choice_filter, date_filter
from games.staff.pages import Act, Context, HistoryAdmin, column, time_column
from games.staff.search import Choice

LATEST = 10
KINDS = {
    "guest": Choice("Guest", Q(user=None, bot="")),
    "account": Choice("Account", Q(user__isnull=False)),
    "bot": Choice("Bot", ~Q(bot="")),
}


class PlayerAdmin(HistoryAdmin):
    detail_template = "moderation/player.html"
    list_display = ["name", "kind", "games", "first_seen"]
    list_filter = [
        choice_filter("kind", KINDS),
        choice_filter("banned", search.yes_or_no("banned")),
        *([choice_filter("entry", ADMISSIONS)] if settings.PRIVATE else []),
        choice_filter("demo", search.yes_or_no("demo")),
        date_filter("created_at"),
    ]
    ordering = ["-created_at"]
    search_fields = ["name"]
    search_help_text = "An id, a link, or a present or past name (in quotes, exactly)."
    acts = {
        "reset-name": Act(
            "Reset the name",
            "The player gets a generated name, and the present one joins their past names. They "
            "are told the new one, and cannot take the old one back.",
            "The name is reset.",
            lambda player: is_someone(player) and has_name_to_reset(player),
            moderation.reset_name,
        ),
        "ban": Act(
            "Ban",
            "The player is banned for good. Their tokens and open sockets end, they forfeit their "
            "games against others and leave their offers, and open reports and flags on them are "
            "upheld.",
            "The player is banned.",
            lambda player: is_someone(player) and (not player.banned or bool(player.banned_until)),
            moderation.ban,
        ),
        "unban": Act(
            "Unban",
            "The player can play again. Their old tokens stay ended.",
            "The player is no longer banned.",
            lambda player: player.banned,
            moderation.unban,
        ),
        **ERASING_ACTS,
        **PLAYER_ACTS,
    }

    games = column("Games", lambda row: f"{row.game_count:,}")
    first_seen = time_column("First seen")

    def matching(self, request: HttpRequest, rows: QuerySet[Any], text: str) -> QuerySet[Any]:
        found = rows & search.players_matching(text)
        return found if ORDER_VAR in request.GET else search.exact_first(found, text)

    def prepare_rows(self, request: HttpRequest, rows: Sequence[Any]) -> None:
        seats = models.Seat.objects.filter(player__in=[row.id for row in rows])
        counts = dict(seats.values_list("player").annotate(count=Count("*")))
        for row in rows:
            row.game_count = counts.get(row.id, 0)

    def kind(self, player: models.Player) -> str:
        kind = "Bot" if player.bot else "Account" if player.user_id else "Guest"
        marks = {"demo": player.demo, "banned": player.banned, "deleted": player.erased}
        marks["put out"] = player.admission == "put_out"
        marks["brings people in"] = player.brings_people_in
        marks["now an account"] = player.merged_into_id is not None
        return ", ".join([kind, *(mark for mark, holds in marks.items() if holds)])

    def detail(self, request: HttpRequest, subject: models.Player) -> Context:
        ids = list(subject.seats.order_by("-joined_at").values_list("game", flat=True)[:LATEST])
        return {
            "kind": self.kind(subject),
            "private": settings.PRIVATE,
            "game_count": subject.seats.count(),
            "games": summaries(request, ids).values(),
            "ratings": ratings_of(subject, clock.now()),
            "past_names": subject.past_names.order_by("-until")[:100],
            "reports": subject.reports.select_related("player", "reporter").order_by("-id")[
                :LATEST
            ],
            "reports_made": subject.reports_made.count(),
            "flags": subject.flags.defer("evidence").order_by("-id")[:LATEST],
            "log": subject.staff_actions.order_by("-at")[:LATEST],
            **figures_of(subject),
        }


def figures_of(player: models.Player) -> Context:
    counts, boards = guesses_to_solve(player.id), recent_boards(player.id)
    solved = sum(counts.values())
    bars = [(str(rows), counts.get(rows, 0), "") for rows in range(1, max(counts, default=0) + 1)]
    return {
        "solved": solved,
        "average": sum(rows * times for rows, times in counts.items()) / (solved or 1),
        "distribution": charts.shares(bars),
        "measured": len(boards),
        "run": suspicion.luckiest_run(boards),
        "form": suspicion.recent_form(boards),
        "limits": suspicion,
    }
