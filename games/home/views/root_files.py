"""/robots.txt and /favicon.ico, which crawlers and browsers request by themselves."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.templatetags.static import static
from django.urls import path
from django.views.decorators.http import require_safe

# Games stay open to crawlers, since chat apps fetch them for their link previews.
ROBOTS = "User-agent: *\nDisallow: /account\nDisallow: /admin/\nDisallow: /api/\n"


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    return HttpResponse(ROBOTS, content_type="text/plain")


@require_safe
def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("games/img/icon-48.png"))


urlpatterns = [path("robots.txt", robots), path("favicon.ico", favicon)]
