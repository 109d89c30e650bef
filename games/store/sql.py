"""Raw SQL over a list of ids, for statements that run while guesses wait for the write lock.

The ORM takes about a millisecond to build a query, which is many times what the database needs.
"""

from collections.abc import Collection
from typing import Any

from django.db import connection


def run(statement: str, ids: Collection[str]) -> list[Any]:
    """Run a statement in which each `{ids}` stands for these ids. Return any rows it finds."""
    if not ids:
        return []
    places = ", ".join(["%s"] * len(ids))
    with connection.cursor() as cursor:
        cursor.execute(statement.replace("{ids}", places), list(ids) * statement.count("{ids}"))
        return list(cursor.fetchall()) if cursor.description else []
