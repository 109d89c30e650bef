"""The admin site and its overview page."""

from functools import partial
from typing import Any

from django.conf import settings
from django.contrib import admin
from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path

from games import models
from games.moderation.admin import health
from games.moderation.queries.overview import FAILING, trouble, usage
from games.puzzles import admin as puzzles
from games.runtime import clock
from games.staff import charts
from games.staff.rights import MAY_REVIEW
from games.staff.search import GAME_FILTERS, NEVER_BEGAN


class StaffSite(admin.AdminSite):
    site_header = site_title = f"{settings.SITE_NAME} admin"
    index_title = "Overview"
    index_template = "moderation/overview.html"
    enable_nav_sidebar = False
    empty_value_display = "–"

    def get_urls(self) -> list[URLResolver | URLPattern]:
        page = self.admin_view(partial(puzzles.usage_page, self))
        return [path("puzzles/", page, name="puzzles"), *super().get_urls()]

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        context = super().each_context(request) | {"private": settings.PRIVATE}
        if request.user.has_perm(MAY_REVIEW):
            context["open_reports"] = models.Report.objects.filter(status="open").count()
            context["open_flags"] = models.Flag.objects.filter(status="open").count()
            context["failing_jobs"] = models.Job.objects.filter(FAILING).count()
        return context

    def index(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> TemplateResponse:
        context = _overview() if request.user.has_perm(MAY_REVIEW) else {}
        if getattr(request.user, "is_superuser", False):
            context["health"] = health.lines(request)
        return super().index(request, context)


def _overview() -> dict[str, object]:
    used = usage(clock.now())
    since = min(used.games)

    def shares(name: str, counts: dict[str, int]) -> list[charts.Bar]:
        return charts.shares(
            [
                (choice.label, counts.get(key, 0), f"?{name}={key}&began=yes&from={since}")
                for key, choice in GAME_FILTERS[name].items()
                if key not in NEVER_BEGAN
            ]
        )

    return {
        "usage": used,
        "trouble": trouble(clock.now()),
        "days": charts.DAYS,
        "total": used.modes.total(),
        "games_chart": charts.daily(used.games),
        "players_chart": charts.daily(used.players),
        "modes_chart": shares("mode", used.modes),
        "endings_chart": shares("ending", used.endings),
    }
