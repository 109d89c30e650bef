"""Finding the games, parties and guests that a purge deletes."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import CASCADE, Exists, ForeignKey, Model, OuterRef, Q, QuerySet

from games import features, models
from games.store import deleting

# This maps each model to its rows that the purge is about to delete.
Going = Mapping[type[Model], QuerySet[Any]]


class Counts(NamedTuple):
    games: int = 0
    parties: int = 0
    guests: int = 0

    def __str__(self) -> str:
        nouns = (("game", "games"), ("party", "parties"), ("guest", "guests"))
        each = [f"{count:,} {noun[count != 1]}" for count, noun in zip(self, nouns, strict=True)]
        return f"{each[0]}, {each[1]} and {each[2]}"

    def plus(self, other: "Counts") -> "Counts":
        return Counts(*(ours + theirs for ours, theirs in zip(self, other, strict=True)))


def count(before: datetime, now: float) -> Counts:
    """Return what a purge would delete, without changing anything."""
    games = old_games(before, now)
    parties = old_parties(before, now, {models.Game: games})
    guests = idle_guests(before, now, {models.Game: games, models.Party: parties})
    return Counts(games.count(), parties.count(), guests.count())


def old_games(before: datetime, now: float) -> QuerySet[models.Game]:
    """Return the games to delete. A party's games wait until the party itself is old enough."""
    with_its_party = Q(party=None) | Q(party__ended_at__lt=before)
    ended = models.Game.objects.filter(with_its_party, created_at__lt=before, ended_at__lt=before)
    return deleting.unspared(ended, deleting.rules_for_games(), now)


def old_parties(before: datetime, now: float, going: Going) -> QuerySet[models.Party]:
    """Return the old parties that will have no games left once the rows in `going` are deleted."""
    games = _staying(models.Game, going).filter(party=OuterRef("pk"))
    ended = models.Party.objects.filter(~Exists(games), ended_at__lt=before)
    return deleting.unspared(ended, deleting.rules_for_parties(), now)


def idle_guests(before: datetime, now: float, going: Going) -> QuerySet[models.Player]:
    """Return the old guests who will have nothing worth keeping once `going` is deleted.

    Whatever belongs to a guest who was merged into them counts as theirs.
    """
    worth_keeping = Q(banned=True)
    for rows in features.player_rows():
        if rows.at_purge == "spare":
            theirs = _staying(rows.model, going).filter(**{rows.column: OuterRef("pk")})
            worth_keeping |= Q(Exists(theirs))
    merged = models.Player.objects.filter(worth_keeping, merged_into=OuterRef("pk"))
    guests = models.Player.objects.filter(user=None, bot="", erased=False, merged_into=None)
    idle = guests.filter(~worth_keeping, ~Exists(merged), created_at__lt=before)
    rules = [rule for feature in features.installed() for rule in feature.spared_guests]
    return deleting.unspared(idle, rules, now)


def _staying(model: type[Model], going: Going) -> QuerySet[Any]:
    return model._default_manager.filter(*(~each for each in _ways_to_go(model, going)))


def _ways_to_go(model: type[Model], going: Going) -> list[Exists]:
    """Return the conditions under which a row is in `going`, or is deleted by a cascade from it."""
    if model in going:
        return [Exists(going[model].filter(pk=OuterRef("pk")))]
    keys = [key for key in model._meta.fields if isinstance(key, ForeignKey)]
    return [
        Exists(key.remote_field.model._default_manager.filter(way, pk=OuterRef(key.attname)))
        for key in keys
        if key.remote_field.on_delete is CASCADE
        for way in _ways_to_go(key.remote_field.model, going)
    ]
