"""Background jobs, the processes' claims on bots, and records of damaged games."""

from django.db import models

from games.models.fields import ID_LENGTH
from games.models.game import Game

# A failed job waits at most this many seconds before its next try.
LONGEST_DELAY = 60 * 60


class Job(models.Model):
    """A background task, added in the transaction that causes it and deleted once it is done."""

    kind = models.CharField(max_length=20)
    subject = models.CharField(max_length=254)
    owner = models.CharField(
        max_length=64, blank=True, help_text="Jobs of one kind take turns by owner."
    )
    data = models.JSONField(default=dict)
    urgent = models.BooleanField(default=False, help_text="Somebody is waiting for it.")
    created_at = models.DateTimeField()
    run_at = models.DateTimeField(
        null=True, help_text="While it runs, when its claim lapses. Empty once it is given up."
    )
    process = models.CharField(max_length=ID_LENGTH, blank=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    error = models.TextField(blank=True)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["kind", "subject"], name="one_job_each")]
        indexes = [models.Index(fields=["kind", "run_at"], name="job_due")]

    def __str__(self) -> str:
        return f"Job {self.pk} ({self.kind})"


class BotClaim(models.Model):
    """A record of which process moves a game's bots, and until when."""

    # There is no database constraint, because checking it would wait for the game's row lock.
    game = models.OneToOneField(
        Game, models.CASCADE, primary_key=True, related_name="bot_claim", db_constraint=False
    )
    process = models.CharField(max_length=ID_LENGTH)
    until = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Bots of {self.game_id}"


class Damage(models.Model):
    """A game that cannot be read or moved on. It is left out of lists until it is mended."""

    game = models.OneToOneField(
        Game, models.CASCADE, primary_key=True, related_name="damage", db_constraint=False
    )
    error = models.TextField()
    found_at = models.DateTimeField()

    class Meta:
        default_permissions = ()
        verbose_name = "damaged game"

    def __str__(self) -> str:
        return f"Damaged game {self.game_id}"
