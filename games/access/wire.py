"""Parsing what clients send. The API and the sockets share it, so their errors match."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, TypeVar

from django.utils.translation import gettext_noop
from pydantic import Field, TypeAdapter, ValidationError
from typing_extensions import TypedDict

from games.engine import Command, Refusal
from games.engine.refusals import BadRequest, Word
from games.runtime.language import translated

T = TypeVar("T")

LARGEST_MESSAGE = 8 * 1024
TOO_LARGE = "That is too large: the limit is 8 KB."
COMMAND: TypeAdapter[Command] = TypeAdapter(Annotated[Command, Field(discriminator="type")])

_INVALID = gettext_noop("%(name)s is not valid.")
_REQUIRED = gettext_noop("%(name)s is required.")
_INTEGER = gettext_noop("%(name)s should be a valid integer.")
_BOOLEAN = gettext_noop("%(name)s should be true or false.")
_OBJECT = gettext_noop("%(name)s should be an object.")
_TOO_LONG = gettext_noop("%(name)s is too long: the limit is %(max_length)s.")
_TOO_SHORT = gettext_noop("%(name)s is too short: the least is %(min_length)s.")
# The keys are pydantic's error types. Placeholders are filled from the error's context.
_FAULTS = {
    "missing": _REQUIRED,
    "extra_forbidden": gettext_noop("%(name)s is not a known option."),
    "json_invalid": gettext_noop("That is not valid JSON: %(error)s."),
    "union_tag_not_found": _REQUIRED,
    "union_tag_invalid": gettext_noop("%(name)s must be one of %(expected_tags)s."),
    "literal_error": gettext_noop("%(name)s should be one of %(expected)s."),
    "int_type": _INTEGER,
    "int_parsing": _INTEGER,
    "bool_type": _BOOLEAN,
    "bool_parsing": _BOOLEAN,
    "string_type": gettext_noop("%(name)s should be a string."),
    "list_type": gettext_noop("%(name)s should be a list."),
    "dict_type": _OBJECT,
    "dataclass_type": _OBJECT,
    "model_type": _OBJECT,
    "greater_than_equal": gettext_noop("%(name)s should be at least %(ge)s."),
    "less_than_equal": gettext_noop("%(name)s should be at most %(le)s."),
    "too_long": _TOO_LONG,
    "string_too_long": _TOO_LONG,
    "too_short": _TOO_SHORT,
    "string_too_short": _TOO_SHORT,
}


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
    """Return a translatable refusal for pydantic's first error, whose own text is in English."""
    fault = next(iter(errors))
    name = str(fault["loc"][-1])[:40] if fault["loc"] else Word("The message")
    if fault["type"].startswith("union_tag"):
        name = "type"
    # pydantic ends a list of choices with an English "or".
    context = {
        key: str(value).replace("' or '", "', '") for key, value in fault.get("ctx", {}).items()
    }
    return BadRequest(_FAULTS.get(fault["type"], _INVALID), name=name, **context)
