"""The responses for server errors and database outages."""

import sys

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django.views import defaults

from games.engine.refusals import ServerError
from games.runtime import outages
from games.web import errors


def server_error(request: HttpRequest) -> HttpResponse:
    """Answer a request whose view or middleware raised an unhandled exception."""
    error = sys.exception()
    outage = isinstance(error, outages.DATABASE_AWAY)
    if errors.is_for_api(request):
        return errors.refuse(errors.as_refusal(error)) if outage else errors.server_fault()
    if not outage:
        return defaults.server_error(request)
    headers = {"Retry-After": "5"}
    if request.method == "GET":
        # Game clocks resume when the database does, so the page must reload by itself.
        headers["Refresh"] = "5"
    # The page is rendered without the request, since naming the player needs the database.
    return HttpResponse(render_to_string("503.html"), status=503, headers=headers)


class DamagedGames(MiddlewareMixin):
    """Shows the error page for a damaged game, without logging the game again."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return defaults.server_error(request) if isinstance(error, ServerError) else None
