"""The admin page of puzzle usage. It shows no puzzle, since staff solve them too."""

from django.contrib.admin import AdminSite
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.template.response import TemplateResponse

from games.puzzles.queries.usage import puzzle_usage
from games.runtime import clock
from games.staff import charts
from games.staff.rights import MAY_REVIEW


def usage_page(site: AdminSite, request: HttpRequest) -> TemplateResponse:
    if not request.user.has_perm(MAY_REVIEW):
        raise PermissionDenied
    used = puzzle_usage(clock.now(), charts.DAYS)
    context = {
        **site.each_context(request),
        "title": "Puzzles",
        "days": charts.DAYS,
        "usage": used,
        "total": sum(used.days.values()),
        "chart": charts.daily(used.days),
        "tables": {"Kind": used.kinds, "Board": used.boards, "Hardest step": used.skills},
    }
    return TemplateResponse(request, "puzzles/admin/usage.html", context)
