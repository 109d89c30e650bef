"""How puzzles are used. It shows no puzzle, since staff solve them too."""

from django.contrib.admin import AdminSite
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.template.response import TemplateResponse

from games.admin import charts
from games.admin.staff import MAY_REVIEW
from games.queries.puzzle_usage import puzzle_usage
from games.queries.usage import DAYS
from games.runtime import clock


def usage_page(site: AdminSite, request: HttpRequest) -> TemplateResponse:
    if not request.user.has_perm(MAY_REVIEW):
        raise PermissionDenied
    used = puzzle_usage(clock.now(), DAYS)
    context = {
        **site.each_context(request),
        "title": "Puzzles",
        "days": DAYS,
        "usage": used,
        "total": sum(used.days.values()),
        "chart": charts.daily(used.days),
        "tables": {"Kind": used.kinds, "Board": used.boards, "Hardest step": used.skills},
    }
    return TemplateResponse(request, "admin/puzzles.html", context)
