"""Daily codes and challenges: one secret that many people try, once each."""

from typing import cast

from django.db import models

from games.engine.codes import Rules
from games.engine.state import Shared, SharedKind
from games.models.fields import ID_LENGTH, choices_of, club_key
from games.models.game import Game
from games.models.player import Player
from games.runtime.clock import as_seconds


class SharedCode(models.Model):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH)
    kind = models.CharField(max_length=10, choices=choices_of(SharedKind))
    author = models.ForeignKey(Player, models.PROTECT, null=True, related_name="challenges")
    pegs = models.PositiveSmallIntegerField()
    colours = models.PositiveSmallIntegerField()
    rows = models.PositiveSmallIntegerField()
    repeats = models.BooleanField()
    secret = models.CharField(max_length=8)
    created_at = models.DateTimeField()
    closes_at = models.DateTimeField()
    club = club_key("codes", indexed=True)

    def __str__(self) -> str:
        return f"{self.kind.capitalize()} {self.id}"

    @property
    def rules(self) -> Rules:
        return Rules(self.pegs, self.colours, self.rows, self.repeats)

    @property
    def shared(self) -> Shared:
        return Shared(self.id, cast(SharedKind, self.kind), as_seconds(self.closes_at))


class Attempt(models.Model):
    """The one game that counts as a player's try at a shared code."""

    shared = models.ForeignKey(SharedCode, models.CASCADE, related_name="attempts", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="attempts")
    # An attempt outlives its game, so that a streak stays and a code cannot be tried twice.
    game = models.OneToOneField(Game, models.SET_NULL, null=True, related_name="attempt")
    # These two are copied from the game's board when the game is deleted.
    outcome = models.CharField(max_length=10, blank=True, db_default="")
    rows_used = models.PositiveSmallIntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["shared", "player"], name="one_try_each")]

    def __str__(self) -> str:
        return f"Attempt at {self.shared_id}"
