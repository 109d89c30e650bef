"""Raw SQL over a list of ids, for statements that run while guesses wait for the write lock.

The ORM takes about a millisecond to build a query, which is many times what the database needs.
"""

from collections.abc import Collection, Iterable, Sized
from typing import Any

from django.db import connection


def run(statement: str, ids: Collection[str], first: Iterable[Any] = ()) -> list[Any]:
    """Run a statement in which each `{ids}` stands for these ids. Return any rows it finds.

    `first` holds the values for any `%s` that come before the ids.
    """
    if not ids:
        return []
    values = [*first, *list(ids) * statement.count("{ids}")]
    with connection.cursor() as cursor:
        cursor.execute(statement.replace("{ids}", places(ids)), values)
        return list(cursor.fetchall()) if cursor.description else []


def places(values: Sized) -> str:
    return ", ".join(["%s"] * len(values))
