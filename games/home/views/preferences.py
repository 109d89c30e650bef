"""The language switch, and whether pegs are labelled by letters or by digits.

Both are cookies, so that a page is right from its first paint. The server sets them, since Safari
keeps a script's cookie for only a week.
"""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import path
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from games.web.labels import LABELS


@require_POST
def choose(request: HttpRequest) -> HttpResponse:
    # A page with a secret address sends no Referer, so its form gives the address in `back`.
    came_from = request.POST.get("back") or request.headers.get("Referer", "")
    ours = url_has_allowed_host_and_scheme(came_from, request.get_host())
    response = HttpResponseRedirect(came_from if ours else "/", status=303)
    choices = {settings.LANGUAGE_COOKIE_NAME: dict(settings.LANGUAGES), "labels": LABELS}
    for name, known in choices.items():
        if (value := request.POST.get(name, "")) in known:
            response.set_cookie(
                name,
                value,
                max_age=settings.SESSION_COOKIE_AGE,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
    return response


urlpatterns = [path("preferences", choose, name="preferences")]
