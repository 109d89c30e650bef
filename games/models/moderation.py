"""What staff work from: reports, flags and their evidence, and the log of what they did."""

from typing import Literal

from django.db import models
from django.db.models import Q

from games.engine.names import MOST_CODE_POINTS
from games.models.fields import choices_of
from games.models.game import Game
from games.models.player import Player

Reason = Literal["cheating", "name", "stalling", "other"]
Verdict = Literal["upheld", "dismissed"]
CaseStatus = Literal["open", Verdict]
Suspicion = Literal["luck", "solver"]
Consequence = Literal["warning", "new_name", "ban_day", "ban_week", "ban"]
NoticeKind = Literal["warning", "new_name", "ban", "void", "report"]
Act = Literal[
    "abort",
    "void",
    "reset_name",
    "ban",
    "unban",
    "uphold",
    "dismiss",
    "rights",
    "retry",
    "end_party",
    "download",
    "erase",
    "delete",
    "purge",
    "warn",
]

LONGEST_NOTE = 500
CONSEQUENCES = {
    "warning": "A warning",
    "new_name": "A new name",
    "ban_day": "A ban for a day",
    "ban_week": "A ban for a week",
    "ban": "A ban for good",
}


class Case(models.Model):
    """The base of reports and flags: a concern about a player that staff must decide on."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="%(class)ss")
    status = models.CharField(max_length=10, choices=choices_of(CaseStatus), default="open")
    created_at = models.DateTimeField()
    closed_at = models.DateTimeField(null=True)
    consequence = models.CharField(
        max_length=10, choices=CONSEQUENCES, db_default="", default="", blank=True
    )

    class Meta:
        abstract = True
        default_permissions = ()
        indexes = [models.Index(fields=["status", "created_at"], name="%(class)s_queue")]

    def __str__(self) -> str:
        return f"{type(self).__name__} {self.pk}"


class Report(Case):
    game = models.ForeignKey(Game, models.CASCADE, related_name="reports")
    reporter = models.ForeignKey(Player, models.CASCADE, related_name="reports_made")
    reason = models.CharField(max_length=10, choices=choices_of(Reason))
    # This is the name that the player had when they were reported.
    name = models.CharField(max_length=MOST_CODE_POINTS, db_default="", blank=True)
    note = models.CharField(max_length=LONGEST_NOTE, blank=True)

    class Meta(Case.Meta):
        constraints = [
            models.UniqueConstraint(
                fields=["game", "reporter", "player", "reason"],
                condition=Q(status="open"),
                name="reported_once",
            )
        ]


class Flag(Case):
    kind = models.CharField(
        max_length=10, choices=[("luck", "Too lucky"), ("solver", "Fast and flawless")]
    )
    evidence = models.JSONField(help_text="The measures of the boards that raised it.")

    class Meta(Case.Meta):
        constraints = [
            models.UniqueConstraint(
                fields=["player", "kind"], condition=Q(status="open"), name="flagged_once"
            )
        ]


class Sample(models.Model):
    """Measures of one player's boards in one game, used to decide whether to flag them."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="samples", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="samples", db_index=False)
    at = models.DateTimeField()
    boards = models.JSONField()

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["game", "player"], name="sampled_once")]
        indexes = [models.Index(fields=["player", "at"], name="sample_history")]

    def __str__(self) -> str:
        return f"Sample of {self.game_id}"


class Notice(models.Model):
    """Something that staff told a player. It holds no text, so pages show it in any language."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="notices")
    kind = models.CharField(max_length=10, choices=choices_of(NoticeKind))
    about = models.CharField(max_length=10, choices=choices_of(Reason), blank=True)
    until = models.DateTimeField(null=True)
    created_at = models.DateTimeField()
    read_at = models.DateTimeField(null=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Notice {self.pk}"


class StaffAction(models.Model):
    """An entry in the staff log. It is kept for ever, but a deleted player's names are removed."""

    at = models.DateTimeField(db_index=True)
    staff = models.CharField(max_length=150)
    act = models.CharField(max_length=10, choices=choices_of(Act))
    game = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="staff_actions")
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="staff_actions")
    reason = models.CharField(max_length=LONGEST_NOTE)
    detail = models.TextField(blank=True)
    # This identifies the confirmation form, so that submitting it twice acts only once.
    key = models.UUIDField(null=True, unique=True)

    class Meta:
        verbose_name = "log entry"
        verbose_name_plural = "log entries"
        default_permissions = ()
        permissions = [
            ("review_history", "Can see and export games, players, reports, flags and the log"),
            ("moderate", "Can abort, void, rename, ban, unban and close reports and flags"),
            ("erase", "Can download and erase players, and delete ended games and parties"),
        ]

    def __str__(self) -> str:
        return f"{self.get_act_display()} by {self.staff}"
