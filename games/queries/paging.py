"""Numbered pages of a long list, without the cost of counting it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from django.db.models import QuerySet

Item = TypeVar("Item")
LAST_PAGE = 100_000


@dataclass(frozen=True)
class Paged(Generic[Item]):
    items: Sequence[Item]
    number: int
    more: bool


def paged(rows: QuerySet[Any, Item], number: int, size: int) -> Paged[Item]:
    found = list(rows[(number - 1) * size : number * size + 1])
    return Paged(found[:size], number, more=len(found) > size)
