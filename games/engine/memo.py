"""A cache that reuses the unchanged parts of a view from one version of a game to the next."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar, TypeVarTuple

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Memo:
    """A cache of the parts of views. A guess changes one board, so the rest can be reused."""

    __slots__ = ("_kept",)

    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[object, Any]] = {}

    def get(
        self,
        place: Hashable,
        inputs: object,
        make: Callable[[*Arguments], T],
        *arguments: *Arguments,
    ) -> T:
        """Return the value cached under `place`, calling `make` again if `inputs` has changed."""
        kept = self._kept.get(place)
        if kept is None or kept[0] != inputs:
            kept = self._kept[place] = inputs, make(*arguments)
        made: T = kept[1]
        return made
