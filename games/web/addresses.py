"""Correcting mangled links, and choosing the page to return to after signing in."""

import re
from collections.abc import Callable
from urllib.parse import urlsplit

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import Resolver404, resolve
from django.utils.encoding import escape_uri_path
from django.utils.http import url_has_allowed_host_and_scheme

Handler = Callable[[HttpRequest], HttpResponse]

# A link copied from a sentence or a chat app may end in these characters.
_PUNCTUATION = ".,;:!?)]>'\"*’”»…。、，！？）」،؟"
_AFTER_PATH = f"{_PUNCTUATION}/ \t\n\xa0\u3000\u200b\u200e\u200f"
# The account id in a password reset link is the only case-sensitive part of any address.
_RESET_LINK = re.compile(r"/account/reset/([^/]+)/", re.IGNORECASE)
_WORTH_RETURNING_TO = (
    "game",
    "review",
    "challenge",
    "new_challenge",
    "party",
    "new_party",
    "daily",
    "clubs",
    "join_club",
)


def middleware(get_response: Handler) -> Handler:
    """Redirect a link that was typed in capitals, or copied with its full stop, to its page."""

    def forgiving(request: HttpRequest) -> HttpResponse:
        if request.method in ("GET", "HEAD"):
            query = request.META.get("QUERY_STRING", "")
            path, tidy_query = _tidy(request.path), query.rstrip(_PUNCTUATION)
            if (path, tidy_query) != (request.path, query) and _page_at(path) is not None:
                address = f"{escape_uri_path(path)}?{tidy_query}"
                return HttpResponseRedirect(address.removesuffix("?"))
        return get_response(request)

    return forgiving


def _tidy(path: str) -> str:
    path = path.rstrip(_AFTER_PATH) or "/"
    if link := _RESET_LINK.match(path):
        return f"/account/reset/{link[1]}/{path[link.end() :].lower()}"
    return path.lower()


def _page_at(path: str) -> str | None:
    """Return the name of the page at this path. The admin and the API do not count as pages."""
    try:
        return resolve(path, "games.urls").url_name or ""
    except Resolver404:
        return None


def way_back(request: HttpRequest) -> str:
    """Return where to go after an account page: `next`, or the game that the player left."""
    asked = request.POST.get("next") or request.GET.get("next")
    if asked:
        return asked if _is_here(request, asked) else ""
    came_from = request.headers.get("Referer", "")
    path = urlsplit(came_from).path if _is_here(request, came_from) else ""
    return path if _page_at(path) in _WORTH_RETURNING_TO else ""


def _is_here(request: HttpRequest, address: str) -> bool:
    return url_has_allowed_host_and_scheme(address, request.get_host(), request.is_secure())
