"""Turning refusals into HTTP responses."""

from typing import Any, Literal

from django.core.exceptions import BadRequest, DisallowedHost, RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils.log import log_response
from django.utils.translation import gettext
from django.views.decorators.csrf import csrf_exempt
from ninja import NinjaAPI, Status
from ninja.errors import HttpError, ValidationError
from typing_extensions import TypedDict

from games.access import wire
from games.engine import refusals as r
from games.runtime.outages import DATABASE_AWAY, not_stored

# A refusal that is not listed here gets 409, as a conflict with the state of the game.
_STATUS = {
    r.BadRequest: 400,
    r.BadCode: 400,
    r.Unauthenticated: 401,
    r.NotSeated: 403,
    r.Forbidden: 403,
    r.NotFound: 404,
    r.TooLarge: 413,
    r.RateLimited: 429,
    r.ServerError: 500,
    r.Unavailable: 503,
}


class ErrorBody(TypedDict):
    error: wire.Error


REFUSED: dict[Any, Any] = {frozenset({400, 401, 403, 404, 409, 413, 429, 503}): ErrorBody}


def is_for_api(request: HttpRequest) -> bool:
    return request.path_info.startswith("/api/")


def refuse(refusal: r.Refusal) -> HttpResponse:
    statuses = (status for kind, status in _STATUS.items() if isinstance(refusal, kind))
    response = _answer(next(statuses, 409), wire.error(refusal))
    if isinstance(refusal, r.RateLimited):
        response["Retry-After"] = refusal.retry_after
    if isinstance(refusal, r.Unauthenticated):
        response["WWW-Authenticate"] = "Bearer"
    return response


@csrf_exempt
def no_such_route(request: HttpRequest) -> HttpResponse:
    return refuse(r.NotFound("There is no such route. See /api/v1/openapi.json."))


def wrong_method(allowed: str) -> HttpResponse:
    message = gettext("This route takes only %(methods)s.") % {"methods": allowed}
    response = _answer(405, {"code": "method_not_allowed", "message": message})
    response["Allow"] = allowed
    return response


def server_fault() -> HttpResponse:
    message = gettext("Something went wrong on the server.")
    return _answer(500, {"code": "server_error", "message": message})


def _answer(status: int, error: wire.Error) -> HttpResponse:
    return JsonResponse({"error": error}, status=status)


def install(api: NinjaAPI) -> None:
    for kind in (r.Refusal, ValidationError, HttpError, Http404, *DATABASE_AWAY):
        api.add_exception_handler(kind, _handle)


def _handle(request: HttpRequest, error: Any) -> HttpResponse:
    response = refuse(as_refusal(error))
    if response.status_code == 503:
        # Django would log the answer by itself, but without its cause.
        log_response("Unavailable", response=response, request=request, exception=error)
    return response


def as_refusal(error: object) -> r.Refusal:
    match error:
        case r.Refusal():
            return error
        case ValidationError():
            return wire.bad_request(error.errors)
        case HttpError():
            return r.BadRequest("The body is not a JSON object: %(error)s.", error=error.__cause__)
        case Http404():
            return r.NotFound("There is no such thing here.")
        case RequestDataTooBig():
            return r.TooLarge(wire.TOO_LARGE)
        case DisallowedHost():
            return r.BadRequest("This site does not answer to that host name.")
        case BadRequest():
            return r.BadRequest(str(error))
        case OperationalError() | InterfaceError():
            return not_stored()
    return r.BadRequest("That request is malformed.")


class Working(TypedDict):
    status: Literal["working"]


def not_ready(response: HttpResponse) -> Status[Working]:
    response["Retry-After"] = 1
    return Status(202, Working(status="working"))
