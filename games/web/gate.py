"""The gate of a private site, for pages and the API. `games.live.gate` stands before sockets.

An outsider reaches only the routes that a feature lists in `ways_in`. Every other address gets the
same answer, whether or not anything is there.
"""

from functools import cache
from urllib.parse import quote, unquote, urlencode

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import Resolver404, resolve
from django.utils.cache import add_never_cache_headers
from django.utils.http import url_has_allowed_host_and_scheme

from games import features
from games.access import identity, insiders
from games.engine.refusals import Unauthenticated
from games.web import errors
from games.web.addresses import Handler

# This cookie holds the page that an outsider asked for, until they come in by a link.
WANTED_COOKIE = "wanted_page"
WANTED_FOR = 24 * 60 * 60
LONGEST_WANTED = 500


@cache
def ways_in() -> frozenset[str]:
    return frozenset(route for feature in features.installed() for route in feature.ways_in)


def middleware(get_response: Handler) -> Handler:
    def gate(request: HttpRequest) -> HttpResponse:
        if not settings.PRIVATE:
            return get_response(request)
        route = _route_of(request)
        # The route is looked at first, because /healthz must answer when the database is down.
        if route in ways_in():
            return get_response(request)
        if errors.is_for_api(request):
            refusal = _refusal_of_caller(request)
            return errors.refuse(refusal) if refusal else get_response(request)
        if not insiders.browser_is_inside(request):
            return _send_to_sign_in(request, route)
        response = get_response(request)
        if WANTED_COOKIE in request.COOKIES:
            response.delete_cookie(WANTED_COOKIE, samesite="Lax")
        return response

    return gate


def wanted_page(request: HttpRequest) -> str:
    """Return the page from which the gate last turned this browser away, or else the home page."""
    page = unquote(request.COOKIES.get(WANTED_COOKIE, ""))
    is_here = page.startswith("/") and url_has_allowed_host_and_scheme(page, None)
    return page if is_here and page.isprintable() else "/"


def _route_of(request: HttpRequest) -> str | None:
    try:
        return resolve(request.path_info).route
    except Resolver404:
        return None


def _refusal_of_caller(request: HttpRequest) -> Unauthenticated | None:
    header = request.headers.get("Authorization")
    try:
        if header is None:
            inside = insiders.browser_is_inside(request)
        else:
            inside = insiders.is_inside(identity.bearer(header))
    except Unauthenticated as refusal:
        return refusal
    return None if inside else insiders.closed()


def _send_to_sign_in(request: HttpRequest, route: str | None) -> HttpResponse:
    page = request.get_full_path()
    # An address with no route is not passed on, since it may be a mangled entry link.
    is_worth_keeping = (
        route is not None
        and request.method in ("GET", "HEAD")
        and "." not in request.path
        and len(page) <= LONGEST_WANTED
    )
    query = urlencode({"next": page if is_worth_keeping else "/"}, safe="/")
    response = HttpResponseRedirect(f"{settings.LOGIN_URL}?{query}")
    add_never_cache_headers(response)
    if is_worth_keeping and route:
        response.set_cookie(
            WANTED_COOKIE,
            quote(page, safe=""),
            max_age=WANTED_FOR,
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )
    return response
