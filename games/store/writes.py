"""Collecting row changes, and running one statement for each table and set of columns.

The ORM's bulk_update builds a CASE for every value, which costs more than all the rest of a guess.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

from django.db import connections, models
from pydantic_core import to_json

from games.models import Game
from games.runtime.clock import as_datetime

Columns = Mapping[str, Any]
# Seat numbers are unique, so a leaver is deleted, then others renumbered, then newcomers added.
_ORDER = ("delete", "update", "insert")


class Shape(NamedTuple):
    verb: str
    model: type[models.Model]
    columns: tuple[str, ...]
    key: tuple[str, ...]

    @property
    def in_any_order(self) -> bool:
        """Return whether the rows can be written in any order without a clash or a deadlock."""
        return self.verb == "insert" or (self.verb, self.model) == ("update", Game)


class Writes:
    def __init__(self) -> None:
        self._rows: dict[Shape, list[list[Any]]] = defaultdict(list)

    def put(
        self, model: type[models.Model], key: Columns, old: Columns | None, new: Columns
    ) -> None:
        """Insert a row, or update the columns that differ. Times are given in Unix seconds."""
        if old is None:
            self._add("insert", model, {**key, **new}, {})
        elif changed := {name: value for name, value in new.items() if value != old[name]}:
            self.update(model, key, changed)

    def update(self, model: type[models.Model], key: Columns, values: Columns) -> None:
        self._add("update", model, values, key)

    def delete(self, model: type[models.Model], key: Columns) -> None:
        self._add("delete", model, {}, key)

    def _add(self, verb: str, model: type[models.Model], values: Columns, key: Columns) -> None:
        shape = Shape(verb, model, tuple(values), tuple(key))
        self._rows[shape].append([*values.values(), *key.values()])

    def run(self) -> None:
        connection = connections["default"]
        with connection.cursor() as cursor:
            for shape in sorted(self._rows, key=lambda shape: _ORDER.index(shape.verb)):
                rows = self._rows[shape]
                as_json = connection.vendor == "postgresql" and shape.in_any_order
                for position, adapt in _adapters(shape, as_json):
                    for row in rows:
                        row[position] = None if row[position] is None else adapt(row[position])
                if as_json:
                    cursor.execute(*_all_at_once(shape, rows))
                else:
                    cursor.executemany(_sql(shape), rows)


def _all_at_once(shape: Shape, rows: list[list[Any]]) -> tuple[str, list[Any]]:
    """Build one statement for all rows. PostgreSQL plans `executemany` again for each row."""
    table = f'"{shape.model._meta.db_table}"'
    records = [dict(zip(shape.columns + shape.key, row, strict=True)) for row in rows]
    source, text = f"json_populate_recordset(NULL::{table}, %s) new", to_json(records).decode()
    if shape.verb == "insert":
        names = ", ".join(f'"{name}"' for name in shape.columns)
        return f"INSERT INTO {table} ({names}) SELECT {names} FROM {source}", [text]
    values = ", ".join(f'"{name}" = new."{name}"' for name in shape.columns)
    # The planner cannot count JSON records, so without the list of ids it may scan the whole table.
    where = f"{table}.id = new.id AND {table}.id = ANY(%s)"
    ids = [record["id"] for record in records]
    return f"UPDATE {table} SET {values} FROM {source} WHERE {where}", [text, ids]


@cache
def _sql(shape: Shape) -> str:
    table = f'"{shape.model._meta.db_table}"'
    where = " AND ".join(f'"{name}" = %s' for name in shape.key)
    if shape.verb == "delete":
        return f"DELETE FROM {table} WHERE {where}"
    names = [f'"{name}"' for name in shape.columns]
    if shape.verb == "update":
        return f"UPDATE {table} SET {', '.join(f'{name} = %s' for name in names)} WHERE {where}"
    return f"INSERT INTO {table} ({', '.join(names)}) VALUES ({', '.join('%s' for _ in names)})"


@cache
def _adapters(shape: Shape, as_json: bool) -> list[tuple[int, Callable[[Any], Any]]]:
    by_type: dict[type, Callable[[Any], Any]] = {models.DateTimeField: _moment}
    if not as_json:
        by_type[models.JSONField] = lambda value: to_json(value).decode()
    types = [type(shape.model._meta.get_field(name)) for name in shape.columns]
    return [(position, by_type[kind]) for position, kind in enumerate(types) if kind in by_type]


@lru_cache(maxsize=16)
def _moment(seconds: float) -> object:
    """Convert a time for the database. It is cached because a commit's commands share times."""
    return connections["default"].ops.adapt_datetimefield_value(as_datetime(seconds))
