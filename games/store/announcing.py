"""Telling open pages, after the commit, that something they show has a new version."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from django.db.models import F, QuerySet

from games import models
from games.runtime.process import AfterCommit
from games.runtime.transactions import atomic


class Update(NamedTuple):
    """News of a new version. If `subject` is None, an outdated room loads it from the database."""

    kind: str
    id: str
    version: int
    subject: Any = None
    before: Any = None


# This stands in for a version that is computed only when the subject is read.
UNKNOWN_VERSION = -1

# `live.hub.show_updates` listens to this signal.
updates: AfterCommit[list[Update]] = AfterCommit()


@atomic
def touch(ids: Iterable[str] | QuerySet[Any, Any]) -> None:
    """Give games a new version after a change outside the engine, such as to a player's name."""
    games = models.Game.objects.filter(id__in=ids)
    locked = list(games.select_for_update(no_key=True).order_by("id").values_list("id", "version"))
    games.update(version=F("version") + 1)
    updates.send([Update("game", game_id, version + 1) for game_id, version in locked])
