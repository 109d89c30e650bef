"""A faster `dataclasses.replace`, which matters because every guess calls it four times."""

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
    """Return a changed copy, like `dataclasses.replace` but with the list of fields cached."""
    kind: Any = type(value)
    names, read = _fields_of(kind)
    copy = kind(*map(changes.pop, names, read(value)))
    if changes:
        raise TypeError(f"{kind.__name__} has no field {', '.join(changes)}.")
    return copy


# mypy checks field names and types only for the standard `replace`, so it is shown that one.
if TYPE_CHECKING:
    from dataclasses import replace as replace
else:
    replace = _replace
