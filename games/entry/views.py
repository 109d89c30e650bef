"""The page of an entry link. Only a POST uses the link, so a chat's preview cannot use it up."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.access import entry_links, identity, insiders
from games.engine.refusals import NotFound, RateLimited, Refusal
from games.models import EntryLink
from games.parties.views import ENTRY_QUERY
from games.runtime import clock
from games.runtime.language import translated
from games.web.gate import wanted_page

_STATUS: dict[type[Refusal], int] = {NotFound: 404, RateLimited: 429}


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def enter(request: HttpRequest, code: str) -> HttpResponse:
    response = _answer(request, code)
    # The URL holds the secret code, so the Referer header must carry only the site's origin.
    response["Referrer-Policy"] = "strict-origin"
    return response


def _answer(request: HttpRequest, code: str) -> HttpResponse:
    context = {"onward": wanted_page(request), "own_address": request.path}
    try:
        link = entry_links.find(code)
        if link.party_id:
            context["onward"] = reverse("party", args=[link.party_id]) + ENTRY_QUERY
        if insiders.browser_is_inside(request):
            return redirect(context["onward"])
        _check(request, link)
        if request.method != "POST":
            return render(request, "entry/enter.html", context)
        entry_links.use(code, identity.ensure_player(request), clock.now())
    except Refusal as refusal:
        if not settings.PRIVATE:
            return redirect("/")
        context |= {"trouble": translated(refusal), "onward": wanted_page(request)}
        return render(request, "entry/enter.html", context, status=_STATUS.get(type(refusal), 403))
    return redirect(context["onward"])


def _check(request: HttpRequest, link: EntryLink) -> None:
    try:
        entry_links.check(link, identity.player_of(request), clock.now())
    except Refusal:
        # After a double tap, the first request may have taken the last use for this very browser.
        guest = identity.newcomer(request)
        if guest is None or guest.user_id or not insiders.is_inside(guest):
            raise


urlpatterns = [path("enter/<str:code>", enter, name="enter")]
