"""Filters for the admin's lists. A list takes no others, since they could reveal a secret."""

from collections.abc import Callable, Iterator
from datetime import date, timedelta
from typing import Any

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from games import models
from games.runtime import clock
from games.staff.search import Choices, id_in, made_between
from games.web.days import parse_day

Filter = type[admin.ListFilter]


def choice_filter(name: str, options: Choices, default: str | None = None) -> Filter:
    """Build a filter from fixed choices. With a `default`, the list opens on that choice."""

    class ChoiceFilter(admin.SimpleListFilter):
        title = parameter_name = name
        parameters = (name,)

        def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
            labels = [(value, choice.label) for value, choice in options.items()]
            return [*labels, ("all", "All")] if default else labels

        def value(self) -> str | None:
            return super().value() or default

        def choices(self, changelist: Any) -> Iterator[Any]:
            return iter(list(super().choices(changelist))[bool(default) :])

        def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
            if (value := self.value()) is None or value == "all":
                return queryset
            if value not in options:
                raise IncorrectLookupParameters(f"{name} is one of: {', '.join(options)}.")
            return queryset.filter(options[value].condition)

    return ChoiceFilter


def player_filter(condition: Callable[[str], Q]) -> Filter:
    """Build a filter by player, which is shown only when a link from a player's page sets it."""

    class PlayerFilter(admin.SimpleListFilter):
        title = parameter_name = "player"
        parameters = ("player",)

        def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
            if not (value := self.value()):
                return []
            player = models.Player.objects.filter(id=id_in(value)).first()
            return [(value, player.name if player else "No such player")]

        def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
            return queryset.filter(condition(id_in(self.value() or "")))

    return PlayerFilter


def date_filter(field: str) -> Filter:
    class DateFilter(admin.ListFilter):
        title = "date"
        template = "staff/date_filter.html"
        parameters = ("from", "to")

        def __init__(self, request: HttpRequest, params: Any, model: Any, model_admin: Any) -> None:
            super().__init__(request, params, model, model_admin)
            self.first, self.last = (_day(params.pop(name, [""])[-1]) for name in self.parameters)
            self.others = [
                pair for pair in request.GET.items() if pair[0] not in (*self.parameters, "p")
            ]

        def has_output(self) -> bool:
            return True

        def expected_parameters(self) -> list[str | None]:
            return list(self.parameters)

        def choices(self, changelist: Any) -> Iterator[Any]:
            today = clock.as_datetime(clock.now()).date()
            for label, (first, last) in _spans(today).items():
                yield {
                    "display": label,
                    "selected": (self.first, self.last) == (first, last),
                    "query_string": changelist.get_query_string({"from": first, "to": last}),
                }

        def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
            return queryset.filter(made_between(self.first, self.last, field))

    return DateFilter


def _spans(today: date) -> dict[str, tuple[date | None, date | None]]:
    end_of_last_month = today.replace(day=1) - timedelta(days=1)
    return {
        "All": (None, None),
        "Today": (today, None),
        "Last 7 days": (today - timedelta(days=6), None),
        "Last 30 days": (today - timedelta(days=29), None),
        "Last month": (end_of_last_month.replace(day=1), end_of_last_month),
    }


def _day(text: str) -> date | None:
    if not text:
        return None
    if day := parse_day(text):
        return day
    raise IncorrectLookupParameters("A date is written like 2026-12-31.")
