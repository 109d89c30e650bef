"""Numbered pages of a long list, without the cost of counting it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from django import forms
from django.db.models import QuerySet
from django.http import Http404, HttpRequest

Item = TypeVar("Item")
LAST_PAGE = 100_000

_NUMBER = forms.IntegerField(required=False, min_value=1, max_value=LAST_PAGE)


@dataclass(frozen=True)
class Paged(Generic[Item]):
    items: Sequence[Item]
    number: int
    more: bool


def paged(rows: QuerySet[Any, Item], number: int, size: int) -> Paged[Item]:
    found = list(rows[(number - 1) * size : number * size + 1])
    return Paged(found[:size], number, more=len(found) > size)


def page_number(request: HttpRequest) -> int:
    try:
        return _NUMBER.clean(request.GET.get("page")) or 1
    except forms.ValidationError:
        raise Http404 from None
