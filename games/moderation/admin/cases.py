"""The two queues: reports from players, and flags from the statistics."""

from functools import partial
from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, reverse
from django.utils.html import format_html
from django.utils.text import Truncator

from games import models
from games.engine import Refusal
from games.models.moderation import CaseStatus, Reason
from games.moderation.actions.judging import judge
from games.moderation.admin.boards import is_sound, shown_game
from games.moderation.admin.players import figures_of
from games.moderation.admin.summary import summaries
from games.moderation.admin.verdicts import VerdictForm, offer
from games.moderation.queries.cases import (
    Case,
    accused_in,
    closing_entry,
    games_of,
    next_case,
    other_cases,
)
from games.staff.filters import choice_filter, date_filter, player_filter
from games.staff.orders import OWN_CASE, carry_out
from games.staff.pages import Context, HistoryAdmin, column, order_from, say_once, time_column
from games.staff.rights import MAY_MODERATE, concerns, own_players
from games.staff.search import one_of
from games.staff.tags import admin_link, admin_url, game_link, odds

# A flag can cite a hundred games. Its page lists them all, but draws the boards of only this many.
GAMES_SHOWN = 3
FILTERS = (
    player_filter(lambda player: Q(player=player)),
    choice_filter("status", one_of("status", CaseStatus), default="open"),
    date_filter("created_at"),
)


class QueueAdmin(HistoryAdmin):
    """The base of the report and flag lists, and of the page on which a case is judged."""

    ordering = ["created_at"]
    raised = time_column("Raised")

    def get_urls(self) -> list[URLPattern]:
        return [self.route("<str:key>/judge/", self.judge_view, "judge"), *super().get_urls()]

    def detail(self, request: HttpRequest, subject: Any) -> Context:
        player, own = accused_in(subject), own_players(request)
        context = {
            "accused": player,
            "closing": closing_entry(subject),
            "next_case": next_case(subject, own),
            "other_cases": other_cases(subject),
            "log": player.staff_actions.exclude(act__in=("uphold", "dismiss")).order_by("-at")[:5],
            "played": _played(request, subject),
            **figures_of(player),
        }
        if subject.status != "open" or not request.user.has_perm(MAY_MODERATE):
            return context
        if concerns(subject, own):
            return context | {"own_case": OWN_CASE}
        url = reverse(f"admin:games_{self.opts.model_name}_judge", args=[subject.id])
        return context | {"verdict_form": VerdictForm(), "judge_url": url} | offer(subject, own)

    def judge_view(self, request: HttpRequest, key: str) -> HttpResponse:
        if not request.user.has_perm(MAY_MODERATE):
            raise PermissionDenied
        case: Any = self._find(request, key)
        if request.method != "POST":
            return redirect(admin_url(case))
        form = VerdictForm(request.POST)
        if form.is_valid():
            order = order_from(request, form.cleaned_data["reason"], form.cleaned_data["key"])
            try:
                carry_out(partial(judge, ruling=form.ruling()), case, order)
            except Refusal as refusal:
                form.add_error(None, refusal.message)
            else:
                return self._go_on(request, case)
        case = self._find(request, key)
        context = {"title": str(case), "errors": form.errors} | self.detail(request, case)
        if "verdict_form" in context:
            context["verdict_form"] = form
        return self._render(request, self.detail_template, case, context)

    def _go_on(self, request: HttpRequest, case: Case) -> HttpResponse:
        case.refresh_from_db()
        outcome = f", with {case.get_consequence_display().lower()}" if case.consequence else ""
        done = f"{case} is {case.status}{outcome}."
        if following := next_case(case, own_players(request)):
            say_once(request, done)
            return redirect(admin_url(following))
        say_once(request, f"{done} No more cases wait for you.")
        return redirect(f"admin:games_{self.opts.model_name}_changelist")


def _played(request: HttpRequest, case: Case) -> list[Context]:
    """Return the latest of the case's games that still exist and can be read."""
    ids = games_of(case)[:GAMES_SHOWN]
    games = models.Game.objects.only("id").in_bulk(ids)
    return [shown_game(request, games[key]) for key in ids if key in games and is_sound(games[key])]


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
        return super().detail(request, subject) | {"evidence": subject.evidence}
