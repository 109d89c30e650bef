"""Refusals as HTTP answers."""

import logging
from typing import Any

import orjson
from django.core.exceptions import RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.csrf import csrf_exempt
from ninja import NinjaAPI
from ninja.errors import HttpError, ValidationError
from ninja.parser import Parser
from pydantic import BaseModel, ConfigDict
from typing_extensions import TypedDict

from games import wire
from games.actions.play import UNAVAILABLE
from games.engine import refusals as r

logger = logging.getLogger(__name__)

# Every other refusal is a conflict with the state of the game.
_STATUS = {
    r.BadRequest: 400,
    r.BadCode: 400,
    r.Unauthenticated: 401,
    r.NotSeated: 403,
    r.Forbidden: 403,
    r.NotFound: 404,
    r.TooLarge: 413,
    r.RateLimited: 429,
    r.Unavailable: 503,
}


class ErrorBody(TypedDict):
    error: wire.Error


REFUSED: dict[Any, Any] = {frozenset({400, 401, 403, 404, 409, 413, 429, 503}): ErrorBody}


class StrictBody(BaseModel):
    """A request body that refuses unknown fields and wrong types."""

    model_config = ConfigDict(extra="forbid", strict=True)


class StrictParser(Parser):
    def parse_body(self, request: HttpRequest) -> dict[str, Any]:
        body = orjson.loads(request.body)
        if not isinstance(body, dict):
            raise ValueError("it must be an object")
        return body


def refuse(refusal: r.Refusal) -> HttpResponse:
    response = JsonResponse({"error": wire.error(refusal)}, status=_STATUS.get(type(refusal), 409))
    if isinstance(refusal, r.RateLimited):
        response["Retry-After"] = refusal.retry_after
    if isinstance(refusal, r.Unauthenticated):
        response["WWW-Authenticate"] = "Bearer"
    return response


@csrf_exempt
def no_such_route(request: HttpRequest) -> HttpResponse:
    return refuse(r.NotFound("There is no such route. See /api/v1/openapi.json."))


def install(api: NinjaAPI) -> None:
    for kind in (
        r.Refusal,
        ValidationError,
        HttpError,
        RequestDataTooBig,
        OperationalError,
        InterfaceError,
    ):
        api.add_exception_handler(kind, lambda request, error: refuse(_as_refusal(error)))


def _as_refusal(error: object) -> r.Refusal:
    match error:
        case r.Refusal():
            return error
        case ValidationError():
            return wire.bad_request(error.errors)
        case HttpError():
            return r.BadRequest(f"The body is not a JSON object: {error.__cause__}.")
        case RequestDataTooBig():
            return r.TooLarge(wire.TOO_LARGE)
    logger.warning("The database did not answer: %s", error)
    return r.Unavailable(UNAVAILABLE)
