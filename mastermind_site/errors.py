"""What visitors get when the server is in trouble."""

import sys

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django.views import defaults

from games.engine.refusals import ServerError
from games.runtime import outages
from games.web import errors


def server_error(request: HttpRequest) -> HttpResponse:
    """Django calls this for any exception, in a view or a middleware, that nothing else took."""
    error = sys.exception()
    outage = isinstance(error, outages.DATABASE_AWAY)
    if errors.is_for_api(request):
        return errors.refuse(errors.as_refusal(error)) if outage else errors.server_fault()
    if not outage:
        return defaults.server_error(request)
    headers = {"Retry-After": "5"}
    if request.method == "GET":
        # The clocks start again with the database, so the page must come back by itself.
        headers["Refresh"] = "5"
    # Without the request, since naming the player would need the database.
    return HttpResponse(render_to_string("503.html"), status=503, headers=headers)


class DamagedGames(MiddlewareMixin):
    """The page of a damaged game is an error page. The log has named the game once already."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return defaults.server_error(request) if isinstance(error, ServerError) else None
