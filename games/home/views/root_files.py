"""The files at the root that crawlers and browsers request by themselves."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.templatetags.static import static
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

# Games stay open to crawlers, since chat apps fetch them for their link previews.
# Reviews are closed, since each visit may cost seconds of the solver's time.
CLOSED = ("/account", "/admin/", "/api/", "/g/*/review")
ROBOTS = "User-agent: *\n" + "".join(f"Disallow: {start}\n" for start in CLOSED)
PRIVATE_ROBOTS = "User-agent: *\nDisallow: /\n"
ICONS = {
    "icon.svg": {"sizes": "any", "type": "image/svg+xml"},
    "icon-192.png": {"sizes": "192x192", "type": "image/png"},
    "icon-512.png": {"sizes": "512x512", "type": "image/png", "purpose": "any maskable"},
}


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    return HttpResponse(PRIVATE_ROBOTS if settings.PRIVATE else ROBOTS, content_type="text/plain")


@require_safe
def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("games/img/icon-48.png"))


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    """Describe the site as an app that can be installed, under its owner's name for it."""
    app = {
        "name": settings.SITE_NAME,
        "short_name": settings.SITE_NAME,
        "description": _("Crack a friend’s code, or race them to it."),
        "id": "/",
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "background_color": "#f5f1e8",
        "theme_color": "#f5f1e8",
        "icons": [{"src": static(f"games/img/{file}"), **icon} for file, icon in ICONS.items()],
    }
    return JsonResponse(app, headers={"Cache-Control": "max-age=3600"})


urlpatterns = [
    path("manifest.json", manifest),
    path("robots.txt", robots),
    path("favicon.ico", favicon),
]
