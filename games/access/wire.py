"""Reading what clients send. The API and the socket share it, so they refuse alike."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, TypeVar

from pydantic import Field, TypeAdapter, ValidationError
from typing_extensions import TypedDict

from games.engine import Command, Refusal
from games.engine.refusals import BadRequest
from games.runtime.language import translated

T = TypeVar("T")

LARGEST_MESSAGE = 8 * 1024
TOO_LARGE = "That is too large: the limit is 8 KB."
COMMAND: TypeAdapter[Command] = TypeAdapter(Annotated[Command, Field(discriminator="type")])


class Error(TypedDict):
    code: str
    message: str


def error(refusal: Refusal) -> Error:
    return {"code": refusal.code, "message": translated(refusal)}


def parse(adapter: TypeAdapter[T], text: str | bytes) -> T:
    try:
        return adapter.validate_json(text, strict=True)
    except ValidationError as invalid:
        raise bad_request(invalid.errors()) from None


def bad_request(errors: Iterable[Mapping[str, Any]]) -> BadRequest:
    """Name the first thing that pydantic found wrong."""
    fault = next(iter(errors))
    name = str(fault["loc"][-1])[:40] if fault["loc"] else "The message"
    match fault["type"]:
        case "missing":
            return BadRequest(f"{name} is required.")
        case "extra_forbidden":
            return BadRequest(f"{name} is not a known option.")
        case "union_tag_not_found":
            return BadRequest("type is required.")
        case "union_tag_invalid":
            return BadRequest(f"type must be one of {fault['ctx']['expected_tags']}.")
        case "json_invalid":
            return BadRequest(f"That is not valid JSON: {fault['ctx']['error']}.")
    # "Input should be a valid integer" reads well with the field's name as its subject.
    return BadRequest(f"{name} should {fault['msg'].partition('should ')[2] or 'be valid'}.")
