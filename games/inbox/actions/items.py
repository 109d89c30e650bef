"""Keeping each player's inbox in step with their games."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any

from django.db import OperationalError, transaction
from django.db.models import QuerySet

from games import models
from games.engine import Game
from games.engine.inbox import Kind, awaiting_result, standing_items
from games.engine.timers import SLOW_TIME
from games.inbox.actions import push, reminders
from games.runtime.clock import as_datetime
from games.store.announcing import UNKNOWN_VERSION, Update, updates
from games.store.writes import Writes

# An item is a game's id, a player's id and the kind of thing that waits for the player.
Item = tuple[str, str, Kind]


def follow(
    changes: Sequence[tuple[Game | None, Game]], actors: Collection[tuple[str, str]], now: float
) -> None:
    """Update inboxes and queue pushes for changed games. Call it in the saving transaction."""
    # This bypasses the ORM, which took a seventh of the time spent on play and delayed guesses.
    writes, added, players = Writes(), set[Item](), set[str]()
    for old, new in changes:
        before, after = standing_items(old) if old else set(), standing_items(new)
        added |= {(new.id, player, kind) for player, kind in after - before}
        for player, kind in before - after:
            # When a game ends, this also deletes items that a merge has just moved to an account.
            whose = {} if new.ended else {"player_id": player}
            writes.delete(models.InboxItem, {"game_id": new.id, "kind": kind, **whose})
            players.add(player)
    ended = [new for old, new in changes if new.ended and not (old and old.ended)]
    results = {(game.id, player) for game in ended for player in awaiting_result(game)}
    added |= {(*pair, "result") for pair in results if pair not in actors} | _attempts(ended)
    for game_id, player, kind in sorted(added):
        key = {"game_id": game_id, "kind": kind, "player_id": player}
        writes.delete(models.InboxItem, key)
        writes.put(models.InboxItem, key, None, {"at": now})
        players.add(player)
    if players:
        writes.run()
        announce(players)
        versions = {new.id: new.version for _, new in changes}
        news = [push.Notice(*item, versions[item[0]]) for item in added if item[:2] not in actors]
        push.notify(news, now + push.TIME_TO_SEE)
    reminders.follow(changes)
    _note_unanswered(changes, now)


def _note_unanswered(changes: Sequence[tuple[Game | None, Game]], now: float) -> None:
    offers = [
        models.UnansweredOffer(
            sender_id=old.seats[old.host].person.id, rival_id=rival, at=as_datetime(now)
        )
        for old, new in changes
        if old and old.kept_for and old.host is not None
        if new.end_reason in ("left", "lapsed", "idle")
        for rival in old.kept_for
    ]
    for offer in offers:
        earlier = models.UnansweredOffer.objects.filter(sender=offer.sender_id)
        earlier.filter(at__lt=as_datetime(now - SLOW_TIME)).delete()
        offer.save()


def _attempts(ended: list[Game]) -> set[Item]:
    tried = {g.id: g.shared.id for g in ended if g.shared and g.shared.kind == "challenge"}
    if not tried:
        return set()
    counted = models.Attempt.objects.filter(game__in=tried, shared__author__erased=False)
    # A club's task has its own page of results. A class's attempts would fill the leader's inbox.
    counted = counted.filter(shared__task=None)
    return {(*pair, "attempt") for pair in counted.values_list("game", "shared__author")}


def note_opened(game: Game, player: str | None) -> None:
    if player and game.ended and (game.shared or game.seat_of(player) is not None):
        _clear(player, models.InboxItem.objects.filter(game=game.id))


def note_seen(game: Game, player: str, version: int) -> None:
    """Cancel pushes up to this version, which the player has seen, and clear a seen result."""
    push.call_off(game.id, player, version)
    if version >= game.version:
        note_opened(game, player)


def note_challenge_opened(challenge_id: str, author: str) -> None:
    _clear(author, models.InboxItem.objects.filter(game__shared=challenge_id, kind="attempt"))


def _clear(player: str, items: QuerySet[models.InboxItem, Any]) -> None:
    # Reading first saves most requests a write, and a full disk must not fail a read.
    if items.filter(player=player).exists():
        with suppress(OperationalError), transaction.atomic():
            items.filter(player=player).delete()
            announce([player])


def announce(players: Collection[str]) -> None:
    updates.send([Update("inbox", player, UNKNOWN_VERSION) for player in players])
