"""Ratings, one for each player and mode, and what each rated game did to them."""

from django.db import models

from games.engine.options import Mode
from games.engine.ratings import NEWCOMER, Glicko, after_idling
from games.models.fields import choices_of
from games.models.game import Game
from games.models.player import Player
from games.runtime.clock import as_seconds


class Rating(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="ratings", db_index=False)
    mode = models.CharField(max_length=10, choices=choices_of(Mode))
    rating = models.FloatField(default=NEWCOMER.rating)
    deviation = models.FloatField(default=NEWCOMER.deviation, help_text="As of the last game.")
    volatility = models.FloatField(default=NEWCOMER.volatility)
    games = models.PositiveIntegerField(default=0)
    played_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "mode"], name="one_rating_a_mode")]
        indexes = [models.Index(fields=["mode", "-rating"], name="rating_best")]

    def __str__(self) -> str:
        return f"{self.mode.capitalize()} rating {self.rating:.0f}"

    @property
    def stored(self) -> Glicko:
        return Glicko(self.rating, self.deviation, self.volatility)

    def as_of(self, now: float) -> Glicko:
        return after_idling(self.stored, now - as_seconds(self.played_at))


class RatingChange(models.Model):
    # A rating's history outlives the games that made it.
    game = models.ForeignKey(
        Game, models.SET_NULL, null=True, related_name="rating_changes", db_index=False
    )
    player = models.ForeignKey(Player, models.CASCADE, related_name="rating_changes")
    mode = models.CharField(max_length=10, choices=choices_of(Mode))
    before = models.FloatField()
    after = models.FloatField()
    deviation_before = models.FloatField()
    deviation_after = models.FloatField()
    at = models.DateTimeField()
    voided = models.BooleanField(default=False)
    voided_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "player"], name="rated_once")]

    def __str__(self) -> str:
        return f"{self.before:.0f} to {self.after:.0f}"

    @property
    def points(self) -> int:
        """Return the difference between the rounded ratings, so that it matches what is shown."""
        return round(self.after) - round(self.before)
