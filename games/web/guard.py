"""Middleware for the checks that apply to every route."""

from collections.abc import Callable

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_noop
from django.views import defaults

from games.access import wire
from games.engine import refusals
from games.web import errors

Handler = Callable[[HttpRequest], HttpResponse]


def middleware(get_response: Handler) -> Handler:
    """Check every request. Keep it last and synchronous, so all middleware runs in one thread."""

    def guarded(request: HttpRequest) -> HttpResponse:
        # PostgreSQL rejects any query that contains a NUL.
        if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
            raise BadRequest(gettext_noop("The address holds a NUL character."))
        if not errors.is_for_api(request):
            return get_response(request)
        if len(request.body) > wire.LARGEST_MESSAGE:
            return errors.refuse(refusals.TooLarge(wire.TOO_LARGE))
        response = get_response(request)
        if response.status_code == 405:
            return errors.wrong_method(response["Allow"])
        return response

    return guarded


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if not errors.is_for_api(request):
        return defaults.bad_request(request, exception)
    return errors.refuse(errors.as_refusal(exception))
