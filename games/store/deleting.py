"""Deleting ended games and parties, and asking the features which of them must stay."""

from collections.abc import Collection, Iterable
from typing import Any, TypeVar

from django.db import connection
from django.db.models import Exists, Model, OuterRef, Q, QuerySet

from games import features, models
from games.features import Spared
from games.store import cascades, sql

Row = TypeVar("Row", bound=Model)

# SQLite allows only so many values in one statement.
MOST_AT_A_TIME = 500

_NOT_ENDED = Spared(lambda now: Q(ended_at=None), "It has not ended.")


def rules_for_games() -> list[Spared]:
    return [_NOT_ENDED, *(rule for each in features.installed() for rule in each.spared_games)]


def rules_for_parties() -> list[Spared]:
    return [_NOT_ENDED, *(rule for each in features.installed() for rule in each.spared_parties)]


def unspared(rows: QuerySet[Row], rules: Iterable[Spared], now: float) -> QuerySet[Row]:
    # Each rule has a subquery to itself, so that its joins cannot repeat or hide a row.
    same = rows.model._default_manager.filter(pk=OuterRef("pk"))
    return rows.filter(*(~Exists(same.filter(rule.which(now))) for rule in rules))


def why_spared(rows: QuerySet[Any], rules: Iterable[Spared], now: float) -> str | None:
    """Return the reason of the first rule that spares any of these rows."""
    return next((rule.why for rule in rules if rows.filter(rule.which(now)).exists()), None)


def lock(model: type[Model], ids: Collection[str]) -> None:
    """Lock rows that are about to be deleted. Nothing can then be made to point at them."""
    # On SQLite the transaction already holds the only lock, and guesses would wait for this query.
    if connection.features.has_select_for_update:
        rows = model._default_manager.filter(pk__in=ids)
        list(rows.select_for_update().order_by("pk").values_list("pk"))


def delete_games(ids: Collection[str], now: float) -> None:
    """Delete these games whole. Call it in a transaction that has locked and checked them."""
    for feature in features.in_lock_order():
        feature.before_games_deleted(ids, now)
    _cancel_jobs(ids)
    cascades.delete(models.Game, ids)


def delete_parties(ids: Collection[str], now: float) -> None:
    """Delete these parties with their games. The caller has locked and checked them all."""
    for feature in features.in_lock_order():
        feature.before_parties_deleted(ids, now)
    games = models.Game.objects.filter(party__in=ids).values_list("id", flat=True)
    while some := list(games[:MOST_AT_A_TIME]):
        delete_games(some, now)
    _cancel_jobs(ids)
    cascades.delete(models.Party, ids)


def _cancel_jobs(subjects: Collection[str]) -> None:
    # Naming the kinds lets the database use the index on kind and subject.
    kinds = features.job_kinds()
    statement = (
        f"DELETE FROM games_job WHERE kind IN ({sql.places(kinds)}) AND subject IN ({{ids}})"
    )
    sql.run(statement, subjects, kinds)
