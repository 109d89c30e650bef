"""Spectators' calls."""

from django.db import models

from games.models.game import Game
from games.models.player import Player


class Call(models.Model):
    """A spectator's latest call on one board. `engine.calls` works out what it earns."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="calls", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="calls")
    round = models.PositiveSmallIntegerField()
    seat = models.PositiveSmallIntegerField()
    code = models.CharField(max_length=8)
    after = models.PositiveSmallIntegerField(help_text="How many guesses the board had then.")
    called_at = models.DateTimeField()

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(
                fields=["game", "player", "round", "seat"], name="one_call_a_board"
            )
        ]

    def __str__(self) -> str:
        return f"Call {self.pk} in {self.game_id}"
