"""Deleting rows together with whatever points at them, in statements that are prepared once.

Django's `delete` works the same cascade out anew at every call, and loads rows to do it. On SQLite
every guess would wait for that, since it happens while the write lock is held.
"""

from collections.abc import Collection, Iterator
from functools import cache
from typing import Any

from django.db import connection
from django.db.models import CASCADE, PROTECT, SET_NULL, ForeignKey, ForeignObjectRel, Model

from games.store import sql


def keys_to(model: type[Model]) -> list["ForeignKey[Any, Any]"]:
    """Return every foreign key that points at this model."""
    relations = model._meta.get_fields(include_hidden=True)
    keys = (each.field for each in relations if isinstance(each, ForeignObjectRel))
    return [key for key in keys if isinstance(key, ForeignKey)]


def delete(model: type[Model], ids: Collection[str]) -> None:
    """Delete these rows, in the caller's transaction. It cannot commit if one is protected."""
    for statement in statements(model):
        sql.run(statement, ids)


@cache
def statements(model: type[Model]) -> tuple[str, ...]:
    """Return the SQL that deletes the rows whose keys are `{ids}`, dependent rows first."""
    return (*_dependents(model, "{ids}"), f"DELETE {_rows(model, _primary_key(model), '{ids}')}")


def _dependents(model: type[Model], ids: str) -> Iterator[str]:
    for key in keys_to(model):
        table, column = _quoted(key.model._meta.db_table), _quoted(key.column)
        rule, rows = key.remote_field.on_delete, _rows(key.model, column, ids)
        if rule is CASCADE:
            yield from _dependents(key.model, f"SELECT {_primary_key(key.model)} {rows}")
            yield f"DELETE {rows}"
        elif rule is SET_NULL:
            yield f"UPDATE {table} SET {column} = NULL WHERE {column} IN ({ids})"
        elif rule is not PROTECT:
            raise TypeError(f"{key} must be CASCADE, SET_NULL or PROTECT.")


def _rows(model: type[Model], column: str, ids: str) -> str:
    return f"FROM {_quoted(model._meta.db_table)} WHERE {column} IN ({ids})"


def _primary_key(model: type[Model]) -> str:
    return _quoted(model._meta.pk.column)


def _quoted(name: str | None) -> str:
    return connection.ops.quote_name(name or "")
