"""Telling open pages, after the commit, that something they show has a new version."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from django.db.models import F, Q, QuerySet

from games import models
from games.engine import Game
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


def announce(changes: Sequence[tuple[Game | None, Game]]) -> None:
    updates.send([Update("game", new.id, new.version, new, old) for old, new in changes])
    games = [new for _, new in changes]
    tried = {game.shared.id for game in games if game.shared and game.shared.kind == "challenge"}
    if tried:
        updates.send([Update("challenge", key, UNKNOWN_VERSION) for key in tried])


@atomic
def touch(ids: Iterable[str] | QuerySet[Any, Any]) -> None:
    """Give games a new version after a change outside the engine, such as to a player's name."""
    games = models.Game.objects.filter(id__in=ids)
    locked = list(games.select_for_update(no_key=True).order_by("id").values_list("id", "version"))
    games.update(version=F("version") + 1)
    updates.send([Update("game", game_id, version + 1) for game_id, version in locked])


@atomic
def touch_parties(which: Q) -> None:
    """The same for parties. Call it before locking any game."""
    ids = models.Party.objects.filter(which).values("id")
    parties = models.Party.objects.filter(id__in=ids)
    locked = list(parties.select_for_update(no_key=True).order_by("id").values_list("id"))
    parties.update(revision=F("revision") + 1)
    # A party's version is not one column, so its room is told only that it is behind.
    updates.send([Update("party", party_id, UNKNOWN_VERSION) for (party_id,) in locked])
