"""A queue in which owners take turns, so that one owner's backlog holds up nobody else."""

from collections import OrderedDict, deque
from typing import Generic, TypeVar

T = TypeVar("T")


class Turns(Generic[T]):
    """Gives out one item of each owner in rotation. It is not safe for threads by itself."""

    def __init__(self) -> None:
        self._waiting: OrderedDict[str, deque[T]] = OrderedDict()
        self._served = ""

    def __len__(self) -> int:
        return sum(map(len, self._waiting.values()))

    def __contains__(self, owner: str) -> bool:
        return owner in self._waiting

    def add(self, owner: str, item: T) -> None:
        self._waiting.setdefault(owner, deque()).append(item)

    def take(self) -> T:
        # The owner served last moves to the back only now, so owners added since then go first.
        if self._served in self._waiting:
            self._waiting.move_to_end(self._served)
        self._served, items = next(iter(self._waiting.items()))
        if len(items) == 1:
            del self._waiting[self._served]
        return items.popleft()
