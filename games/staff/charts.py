"""The admin's charts: counts by UTC day, and geometry in percent for templates to draw as SVG."""

from collections.abc import Mapping, Sequence
from datetime import date
from itertools import count
from typing import Any, NamedTuple

from django.db.models import Count, DateField, Func, QuerySet

DAYS = 30


class Column(NamedTuple):
    day: date
    value: int
    x: float
    y: float
    width: float
    height: float


class Daily(NamedTuple):
    columns: list[Column]
    top: int
    middle: int


class Bar(NamedTuple):
    label: str
    value: int
    query: str
    share: float
    length: float


def daily(values: Mapping[date, int]) -> Daily:
    middle, step = _round_up(max(values.values()) / 2), 100 / len(values)
    columns = []
    for place, (day, value) in enumerate(values.items()):
        height = 50 * value / middle
        columns.append(Column(day, value, (place + 0.12) * step, 100 - height, 0.76 * step, height))
    return Daily(columns, 2 * middle, middle)


def _round_up(least: float) -> int:
    marks = (digit * 10**power for power in count() for digit in (1, 2, 3, 4, 5, 6, 8))
    return int(next(mark for mark in marks if mark >= least))


def shares(parts: Sequence[tuple[str, int, str]]) -> list[Bar]:
    """Return a bar for each (label, value, query string). The longest fills the width."""
    values = [value for _, value, _ in parts]
    total, most = sum(values) or 1, max(values, default=0) or 1
    return [
        Bar(label, value, query, 100 * value / total, 100 * value / most)
        for label, value, query in parts
    ]


def by_day(rows: QuerySet[Any], field: str, what: Count, days: list[date]) -> dict[date, int]:
    # On SQLite, Django's TruncDate calls back into Python for every row.
    day = Func(field, function="DATE", output_field=DateField())
    found = dict(rows.annotate(day=day).values_list("day").annotate(count=what))
    return {day: found.get(day, 0) for day in days}
