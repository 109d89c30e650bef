"""Keeping each player's inbox in step with their games."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any

from django.db import OperationalError, transaction
from django.db.models import QuerySet

from games import models
from games.actions import push
from games.actions.announcing import UNKNOWN_VERSION, Update, updates
from games.engine import Game
from games.engine.inbox import Kind, awaiting_result, standing_items
from games.queries import presence
from games.store.writes import Writes

# A game's id, a player's, and what waits for them there.
Item = tuple[str, str, Kind]


def follow(
    changes: Sequence[tuple[Game | None, Game]], actors: Collection[tuple[str, str]], now: float
) -> None:
    """Runs in the transaction that stores these changes, which (game, player) `actors` made."""
    writes, added, players = Writes(), set[Item](), set[str]()
    for old, new in changes:
        before, after = standing_items(old) if old else set(), standing_items(new)
        added |= {(new.id, player, kind) for player, kind in after - before}
        for player, kind in before - after:
            # At the end, also any that moved to an account while the game changed.
            whose = {} if new.ended else {"player_id": player}
            writes.delete(models.InboxItem, {"game_id": new.id, "kind": kind, **whose})
            players.add(player)
    ended = [new for old, new in changes if new.ended and not (old and old.ended)]
    added |= _results(ended, actors, now) | _attempts(ended)
    for game_id, player, kind in sorted(added):
        key = {"game_id": game_id, "kind": kind, "player_id": player}
        writes.delete(models.InboxItem, key)
        writes.put(models.InboxItem, key, None, {"at": now})
        players.add(player)
    if players:
        writes.run()
        announce(players)
        push.notify([item for item in added if item[:2] not in actors], now)


def _results(ended: list[Game], actors: Collection[tuple[str, str]], now: float) -> set[Item]:
    told = {(game.id, player) for game in ended for player in awaiting_result(game)}
    away = presence.absent({pair for pair in told if pair not in actors}, now)
    return {(game_id, player, "result") for game_id, player in away}


def _attempts(ended: list[Game]) -> set[Item]:
    tried = {g.id: g.shared.id for g in ended if g.shared and g.shared.kind == "challenge"}
    if not tried:
        return set()
    counted = models.Attempt.objects.filter(game__in=tried, shared__author__erased=False)
    return {(*pair, "attempt") for pair in counted.values_list("game", "shared__author")}


def note_opened(game: Game, player: str | None) -> None:
    if player and game.ended and (game.shared or game.seat_of(player) is not None):
        _clear(player, models.InboxItem.objects.filter(game=game.id))


def note_challenge_opened(challenge_id: str, author: str) -> None:
    _clear(author, models.InboxItem.objects.filter(game__shared=challenge_id, kind="attempt"))


def _clear(player: str, items: QuerySet[models.InboxItem, Any]) -> None:
    # Looking first spares most requests a write, and a full disk must not fail a read.
    if items.filter(player=player).exists():
        with suppress(OperationalError), transaction.atomic():
            items.filter(player=player).delete()
            announce([player])


def announce(players: Collection[str]) -> None:
    updates.send([Update("inbox", player, UNKNOWN_VERSION) for player in players])
