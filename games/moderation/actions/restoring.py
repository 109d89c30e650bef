"""What a restore carries over of staff's work: reset names, notices and the log."""

from collections import Counter
from datetime import datetime
from typing import Any

from django.db import connection
from django.db.models import Model, QuerySet

from games import models
from games.access import names
from games.engine.names import name_key
from games.features import Carried
from games.moderation.actions import erasing
from games.staff.orders import COMMAND_LINE, log_rights
from games.store import locks

Row = dict[str, Any]

RESTORED = (
    "A backup was restored. Erasures, bans, warnings, reset names and withdrawn rights still hold. "
    "Other acts since that backup were undone."
)


def _has(model: type[Model], column: str) -> bool:
    """Return whether the database has this column. One from an earlier release may lack it."""
    table = model._meta.db_table
    if table not in connection.introspection.table_names():
        return False
    with connection.cursor() as cursor:
        columns = connection.introspection.get_table_description(cursor, table)
    return any(each.name == column for each in columns)


def _rows(rows: QuerySet[Any], *columns: str) -> list[Row]:
    """Return these columns, with times as text, which a model's constructor also takes."""
    return [
        {
            key: value.isoformat() if isinstance(value, datetime) else value
            for key, value in row.items()
        }
        for row in rows.order_by("id").values(*columns)
    ]


def _missing(rows: list[Row], present: QuerySet[Any], *key: str) -> list[Row]:
    """Return the rows that the restored data lacks, matched by `key` since a restore reuses ids."""
    unmatched = Counter(tuple(row.values()) for row in _rows(present, *key))
    missing = []
    for row in rows:
        identity = tuple(row[column] for column in key)
        unmatched[identity] -= 1
        if unmatched[identity] < 0:
            missing.append(row)
    return missing


def _reset_names() -> list[Row]:
    if not _has(models.PastName, "reset_key"):
        return []
    resets = models.PastName.objects.filter(reset_key__gt="")
    return _rows(resets, "player_id", "reset_key", "reset_to")


def _reset_again(resets: list[Row], now: float) -> None:
    barred = {(row["player_id"], row["reset_key"]) for row in resets}
    last_told = {row["player_id"]: row["reset_to"] for row in resets if row["reset_to"]}
    for player in locks.lock_players({key for key, _ in barred}).values():
        if not player.gone and (player.id, name_key(player.name)) in barred:
            locks.lock_all_of([player], now)
            names.reset_name(player, now, last_told.get(player.id, ""))


def _notices() -> list[Row]:
    if not _has(models.Notice, "kind"):
        return []
    lasting = models.Notice.objects.filter(kind__in=("warning", "new_name", "ban"))
    return _rows(lasting, "player_id", "kind", "about", "until", "created_at", "read_at")


def _tell_again(notices: list[Row], now: float) -> None:
    for row in _missing(notices, models.Notice.objects.all(), "kind", "created_at"):
        if models.Player.objects.filter(id=row["player_id"], erased=False).exists():
            models.Notice.objects.create(**row)


def _log() -> list[Row]:
    columns = ("at", "staff", "act", "game_id", "player_id", "reason", "detail")
    return _rows(models.StaffAction.objects.all(), *columns)


def _log_again(entries: list[Row], now: float) -> None:
    for row in _missing(entries, models.StaffAction.objects.all(), "at", "act", "reason"):
        entry = models.StaffAction(**row)
        entry.player = models.Player.objects.filter(id=row["player_id"]).first()
        if not models.Game.objects.filter(id=row["game_id"]).exists():
            entry.game = None
        if entry.act == "reset_name" and (entry.player is None or entry.player.erased):
            # The detail holds the player's names, and no later erasure could find them.
            entry.detail = ""
        entry.save()
    log_rights(COMMAND_LINE, RESTORED, None, now)


CARRIED = {
    "closed cases of erased players": erasing.CLOSED_CASES,
    "reset names": Carried(_reset_names, _reset_again),
    "warnings and other notices": Carried(_notices, _tell_again),
    "the staff log": Carried(_log, _log_again),
}
