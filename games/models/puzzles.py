"""Puzzles, and each player's tries at them."""

from django.db import models
from django.db.models import Q

from games.engine import Feedback, Rules
from games.engine.explaining import Clue, Step, clues_of
from games.engine.puzzles import History, Skill
from games.engine.ratings import Glicko
from games.models.fields import ID_LENGTH, choices_of, new_id
from games.models.game import Game, Seat
from games.models.player import Player


class Puzzle(models.Model):
    """A puzzle for anyone or, if it has an owner, one made from a mistake in their game."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    digest = models.CharField(max_length=64, unique=True, help_text="Of its board, rows and owner.")
    pegs = models.PositiveSmallIntegerField()
    colours = models.PositiveSmallIntegerField()
    repeats = models.BooleanField()
    rows = models.JSONField()
    answer = models.CharField(max_length=8)
    walk_through = models.JSONField(help_text="Empty for a mistake until it is first dealt.")
    skill = models.CharField(max_length=20, blank=True, choices=choices_of(Skill))
    estimate = models.FloatField()
    rating = models.FloatField()
    deviation = models.FloatField()
    created_at = models.DateTimeField()
    owner = models.ForeignKey(Player, models.CASCADE, null=True, related_name="mistakes")
    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="+")

    class Meta:
        indexes = [
            models.Index(fields=["owner", "rating", "id"], name="puzzle_by_rating"),
        ]

    def __str__(self) -> str:
        return f"Puzzle {self.id}"

    @property
    def rules(self) -> Rules:
        return Rules(self.pegs, self.colours, repeats=self.repeats)

    @property
    def history(self) -> History:
        return tuple((code, Feedback(exact, misplaced)) for code, exact, misplaced in self.rows)

    @property
    def clues(self) -> list[Clue]:
        return clues_of(self.history)

    @property
    def steps(self) -> list[Step]:
        return [Step.from_json(step) for step in self.walk_through]


class PuzzleTry(models.Model):
    """A player's attempt at a puzzle. The try with the highest `number` has their rating."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="puzzle_tries", db_index=False)
    puzzle = models.ForeignKey(Puzzle, models.CASCADE, related_name="tries")
    rated = models.BooleanField(help_text="It was dealt, and not opened by its link.")
    lesson = models.PositiveSmallIntegerField(null=True)
    dealt_at = models.DateTimeField(db_index=True)
    answered = models.BooleanField(default=False)
    hints = models.PositiveSmallIntegerField(default=0)
    first_time = models.BooleanField(null=True, help_text="Solved at once and with no hint.")
    decided_at = models.DateTimeField(null=True)
    outcome = models.CharField(
        max_length=10, blank=True, choices=[("solved", "Solved"), ("gave_up", "Gave up")]
    )

    # A rated result sets these: its position among the player's results, and both ratings.
    number = models.PositiveIntegerField(null=True)
    before = models.FloatField(null=True)
    rating = models.FloatField(null=True)
    deviation = models.FloatField(null=True)
    volatility = models.FloatField(null=True)
    puzzle_rating = models.FloatField(null=True)
    puzzle_deviation = models.FloatField(null=True)

    class Meta:
        verbose_name_plural = "puzzle tries"
        constraints = [
            models.UniqueConstraint(fields=["player", "puzzle"], name="one_try_a_puzzle")
        ]
        indexes = [
            models.Index(fields=["player", "number"], name="puzzle_results"),
            models.Index(fields=["player"], name="puzzle_in_hand", condition=Q(answered=False)),
        ]

    def __str__(self) -> str:
        return f"Try at {self.puzzle_id}"

    @property
    def after(self) -> Glicko | None:
        if self.rating is None or self.deviation is None or self.volatility is None:
            return None
        return Glicko(self.rating, self.deviation, self.volatility)

    @property
    def change(self) -> int | None:
        """Return the difference between the rounded ratings, so that it matches what is shown."""
        if self.rating is None or self.before is None:
            return None
        return round(self.rating) - round(self.before)


class MistakeSearch(models.Model):
    """A record that this seat's boards have been searched for mistakes to make puzzles from."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="searched")

    def __str__(self) -> str:
        return f"Search of seat {self.seat_id}"
