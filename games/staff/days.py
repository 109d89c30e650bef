"""Counting by UTC day, for the admin's charts."""

from datetime import date
from typing import Any

from django.db.models import Count, DateField, Func, QuerySet

DAYS = 30


def by_day(rows: QuerySet[Any], field: str, count: Count, days: list[date]) -> dict[date, int]:
    # On SQLite, Django's TruncDate calls back into Python for every row.
    day = Func(field, function="DATE", output_field=DateField())
    found = dict(rows.annotate(day=day).values_list("day").annotate(count=count))
    return {day: found.get(day, 0) for day in days}
