"""Changed copies of frozen dataclasses. Every guess makes four."""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any


@cache
def _fields_of(kind: Any) -> tuple[list[str], Callable[[Any], Any]]:
    names = [field.name for field in fields(kind)]
    return names, attrgetter(*names)


def _replace(value: Any, /, **changes: Any) -> Any:
    """As `dataclasses.replace`, which inspects every field again at each call."""
    kind: Any = type(value)
    names, read = _fields_of(kind)
    copy = kind(*map(changes.pop, names, read(value)))
    if changes:
        raise TypeError(f"{kind.__name__} has no field {', '.join(changes)}.")
    return copy


# mypy checks the fields' names and types only for the standard one.
if TYPE_CHECKING:
    from dataclasses import replace as replace
else:
    replace = _replace
