"""The two queues: reports from players, and flags from the statistics."""

from functools import partial
from typing import Any

from django.contrib import admin
from django.db.models import Q
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.text import Truncator

from games import models
from games.engine import suspicion
from games.models.moderation import CaseStatus, Reason
from games.moderation.actions import acts as moderation
from games.moderation.admin.summary import summaries
from games.moderation.queries.cases import closing_entry
from games.staff.filters import choice_filter, date_filter, player_filter
from games.staff.pages import Act, Context, HistoryAdmin, column, time_column
from games.staff.search import one_of
from games.staff.tags import admin_link, game_link, odds

FILTERS = (
    player_filter(lambda player: Q(player=player)),
    choice_filter("status", one_of("status", CaseStatus), default="open"),
    date_filter("created_at"),
)


class QueueAdmin(HistoryAdmin):
    """The base of the report and flag lists, which show open cases, oldest first."""

    ordering = ["created_at"]
    returns_to_list = True
    raised = time_column("Raised")
    acts = {
        "uphold": Act(
            "Uphold",
            "It leaves the queue, marked as well founded. Nothing is done to the player: for "
            "that, go to their page.",
            "Upheld.",
            lambda case: case.status == "open",
            partial(moderation.close, verdict="upheld"),
        ),
        "dismiss": Act(
            "Dismiss",
            "It leaves the queue, marked as unfounded.",
            "Dismissed.",
            lambda case: case.status == "open",
            partial(moderation.close, verdict="dismissed"),
        ),
    }

    def detail(self, request: HttpRequest, subject: models.Report | models.Flag) -> Context:
        return {"closing": closing_entry(subject)}


class ReportAdmin(QueueAdmin):
    detail_template = "moderation/report.html"
    list_display = ["__str__", "about", "reason", "says", "by", "in_game", "status", "raised"]
    list_filter = [*FILTERS, choice_filter("reason", one_of("reason", Reason))]
    list_select_related = ["player", "reporter"]

    says = column("Note", lambda report: Truncator(report.note).chars(60))
    by = column("By", lambda report: admin_link(report.reporter))
    in_game = column("Game", lambda report: game_link(report.game_id))

    def about(self, case: models.Report) -> str:
        link = admin_link(case.player)
        if case.name in ("", case.player.name):
            return link
        return format_html("{}, then <bdi>{}</bdi>", link, case.name)

    def detail(self, request: HttpRequest, subject: Any) -> Context:
        return super().detail(request, subject) | {
            "games": summaries(request, [subject.game_id]).values(),
            "name_then": subject.name or subject.player.name,
            "against": subject.player.reports.count(),
            "made": subject.reporter.reports_made.count(),
        }


class FlagAdmin(QueueAdmin):
    detail_template = "moderation/flag.html"
    list_display = ["__str__", "about", "kind", "evidence_in_short", "status", "raised"]
    list_filter = FILTERS
    list_select_related = ["player"]

    about = column("About", lambda flag: admin_link(flag.player))

    @admin.display(description="Evidence")
    def evidence_in_short(self, flag: models.Flag) -> str:
        found = flag.evidence
        if flag.kind == "luck":
            return f"At most 1 in {odds(found['odds'])}, over {len(found['boards'])} boards"
        return f"{found['loss']:.2f} guesses lost a board, at {found['pace']:.0f} s a guess"

    def detail(self, request: HttpRequest, subject: Any) -> Context:
        return super().detail(request, subject) | {
            "evidence": subject.evidence,
            "limits": suspicion,
        }
