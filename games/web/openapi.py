"""Adjusting the OpenAPI file so that client generators can use it."""

import re
from collections.abc import Callable
from typing import Any

from ninja import NinjaAPI, Router

# Writes need a token and reads do not, except for the routes that these patterns match.
_OPEN_WRITES = re.compile(r"/guests$")
_PRIVATE_READS = re.compile(r"/me(/|$)|/insight$|/results\.csv$")


class Routes(Router):
    """A group of routes, whose operation ids do not depend on the module that holds them.

    Generated clients name their functions after those ids, so an id must never change.
    """

    def __init__(self, group: str, tags: list[str]) -> None:
        super().__init__(tags=tags)
        self._group = group

    def add_api_operation(
        self, path: str, methods: list[str], view_func: Callable[..., Any], **options: Any
    ) -> None:
        options["operation_id"] = f"games_api_{self._group}_{view_func.__name__}"
        super().add_api_operation(path, methods, view_func, **options)


class DescribedAPI(NinjaAPI):
    def get_openapi_schema(self, **options: Any) -> Any:
        schema = super().get_openapi_schema(**options)
        schema["security"] = [{}, {"BearerToken": []}]
        for path, operations in schema["paths"].items():
            for method, operation in operations.items():
                if not _needs_token(method, path):
                    del operation["security"]
                for body in operation.get("requestBody", {}).get("content", {}).values():
                    # Generators skip a route whose body has a default. Fields keep their own.
                    if "default" in body["schema"]:
                        (body["schema"],) = body["schema"]["allOf"]
        return schema


def _needs_token(method: str, path: str) -> bool:
    return bool(_PRIVATE_READS.search(path)) if method == "get" else not _OPEN_WRITES.search(path)
