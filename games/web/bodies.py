"""The base class of API request bodies."""

from typing import Any, get_args

from django.http import HttpRequest
from django.utils.translation import gettext
from ninja.parser import Parser
from pydantic import BaseModel, ConfigDict, TypeAdapter
from pydantic_core import from_json


class StrictBody(BaseModel):
    """A request body that refuses unknown fields and wrong types."""

    model_config = ConfigDict(extra="forbid", strict=True)


class StrictParser(Parser):
    def parse_body(self, request: HttpRequest) -> dict[str, Any]:
        body = from_json(request.body, allow_inf_nan=False)
        if not isinstance(body, dict):
            raise ValueError(gettext("it must be an object"))
        return body


class BoardOptions(StrictBody):
    pegs: int = 4
    colours: int = 6
    rows: int = 12
    repeats: bool = True


def command_body(commands: object) -> dict[str, Any]:
    schemas = [TypeAdapter(command).json_schema() for command in get_args(commands)]
    one_of = [{**schema, "required": ["type", *schema.get("required", [])]} for schema in schemas]
    content = {"application/json": {"schema": {"oneOf": one_of}}}
    return {"requestBody": {"required": True, "content": content}}
