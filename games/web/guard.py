"""The checks that apply to every route, and the responses to errors that no view handled."""

import sys
from collections.abc import Callable

from django.core.exceptions import BadRequest, PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext_noop
from django.views import defaults

from games.access import wire
from games.engine import refusals
from games.runtime import outages
from games.web import errors


class Middleware:
    """Checks every request. Keep it last and synchronous, so all middleware runs in one thread."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        # PostgreSQL rejects any query that contains a NUL.
        if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
            raise BadRequest(gettext_noop("The address holds a NUL character."))
        if not errors.is_for_api(request):
            return self.get_response(request)
        if len(request.body) > wire.LARGEST_MESSAGE:
            return errors.refuse(refusals.TooLarge(wire.TOO_LARGE))
        response = self.get_response(request)
        if response.status_code == 405:
            return errors.wrong_method(response["Allow"])
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, refusals.NotFound):
            raise Http404 from error
        if isinstance(error, refusals.Forbidden):
            raise PermissionDenied from error
        # A damaged game has been logged already, so it only needs the error page.
        return defaults.server_error(request) if isinstance(error, refusals.ServerError) else None


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if not errors.is_for_api(request):
        return defaults.bad_request(request, exception)
    return errors.refuse(errors.as_refusal(exception))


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
