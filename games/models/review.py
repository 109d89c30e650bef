"""A game's review, worked out once, and its sums for each seat."""

from django.db import models

from games.models.game import Game


class Review(models.Model):
    """A stored review. It holds every secret, so show it only after `check_reviewable`."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="review")
    data = models.JSONField()

    def __str__(self) -> str:
        return f"Review of {self.game_id}"


class Assessment(models.Model):
    """Sums over the boards on which one seat made a guess. A seat that made none has no row."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="assessments", db_index=False)
    seat = models.PositiveSmallIntegerField()
    boards = models.PositiveSmallIntegerField()
    solved = models.PositiveSmallIntegerField()
    guesses = models.PositiveSmallIntegerField()
    loss = models.FloatField()
    luck = models.FloatField()
    proven = models.BooleanField(help_text="No figure in the sums is an estimate.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "seat"], name="one_assessment_each")]

    def __str__(self) -> str:
        return f"Assessment of seat {self.seat} of {self.game_id}"
