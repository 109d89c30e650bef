"""Telling open pages, after the commit, that something they show has a new version."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from django.db.models import F, QuerySet

from games import models
from games.runtime.process import AfterCommit
from games.runtime.transactions import atomic


class Update(NamedTuple):
    """With no `subject`, a room that is behind reads it for itself."""

    kind: str
    id: str
    version: int
    subject: Any = None
    before: Any = None


# For a subject whose version is worked out only when it is read.
UNKNOWN_VERSION = -1

# Heard by `live.hub.show_updates`.
updates: AfterCommit[list[Update]] = AfterCommit()


@atomic
def touch(ids: Iterable[str] | QuerySet[Any, Any]) -> None:
    """Give games a new version after a change outside the engine, such as to a player's name."""
    games = models.Game.objects.filter(id__in=ids)
    locked = list(games.select_for_update(no_key=True).order_by("id").values_list("id", "version"))
    games.update(version=F("version") + 1)
    updates.send([Update("game", game_id, version + 1) for game_id, version in locked])
