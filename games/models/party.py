"""A party and its entrants. Its boards are games, which point at it."""

from collections.abc import Iterable

from django.db import models

from games.engine.names import MOST_CODE_POINTS
from games.engine.parties.names import PIN_LENGTH
from games.engine.parties.state import Codes, EntrantStatus, Names, PartyPhase, PartyStatus
from games.models.fields import ID_LENGTH, choices_of, club_key
from games.models.player import Player


class Party(models.Model):
    """A party. It can hold a secret code, so show it only through `engine.parties.view`."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH)
    revision = models.PositiveIntegerField()
    host = models.ForeignKey(Player, models.PROTECT, related_name="parties")
    pin = models.CharField(
        max_length=PIN_LENGTH,
        null=True,
        blank=True,
        unique=True,
        help_text="Empty once it has finished.",
    )
    status = models.CharField(max_length=10, choices=choices_of(PartyStatus))
    locked = models.BooleanField()
    host_phone = models.CharField(
        max_length=8,
        blank=True,
        db_default="",
        help_text="The number shown by the browser that the host lets see who is stuck.",
    )

    pegs = models.PositiveSmallIntegerField()
    colours = models.PositiveSmallIntegerField()
    rows = models.PositiveSmallIntegerField()
    repeats = models.BooleanField()
    rounds = models.PositiveSmallIntegerField()
    clock = models.PositiveSmallIntegerField()
    codes = models.CharField(max_length=10, choices=choices_of(Codes))
    names = models.CharField(max_length=10, choices=choices_of(Names))
    auto = models.BooleanField()

    round = models.PositiveSmallIntegerField()
    phase = models.CharField(max_length=10, blank=True, choices=choices_of(PartyPhase))
    secret = models.CharField(max_length=8, blank=True)
    started_at = models.DateTimeField(null=True)
    deadline = models.DateTimeField(null=True)

    created_at = models.DateTimeField(db_index=True)
    expires_at = models.DateTimeField(null=True, db_index=True)
    downtime = models.FloatField(
        db_default=0, help_text="The site's total downtime that its deadlines allow for."
    )
    ended_at = models.DateTimeField(null=True)
    awarded = models.BooleanField()
    next_party = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    club = club_key("parties", indexed=True)
    by_leader = models.BooleanField(db_default=False, help_text="A leader opened it for the club.")
    title = models.CharField(max_length=MOST_CODE_POINTS, db_default="", blank=True)

    class Meta:
        default_permissions = ()
        verbose_name_plural = "parties"

    def __str__(self) -> str:
        return f"Party {self.id}"


class Entrant(models.Model):
    party = models.ForeignKey(Party, models.CASCADE, related_name="entrants", db_index=False)
    number = models.PositiveIntegerField(help_text="The order of joining.")
    player = models.ForeignKey(Player, models.PROTECT, related_name="entries")
    name = models.CharField(max_length=MOST_CODE_POINTS + 8)
    typed = models.CharField(
        max_length=MOST_CODE_POINTS,
        db_default="",
        blank=True,
        help_text="The name that they asked for in this party, if any.",
    )
    drawn = models.BooleanField()
    program = models.BooleanField(db_default=False, default=False)
    status = models.CharField(max_length=10, choices=choices_of(EntrantStatus))
    game = models.CharField(max_length=ID_LENGTH, blank=True, help_text="In the round in play.")
    # Results are copied from the games, so that standings need not load earlier rounds.
    results = models.JSONField()
    awards = models.JSONField()
    # This is derived from `results` at every save, so that the database can add it up.
    points = models.PositiveSmallIntegerField(db_default=0)

    # This tracks the entrant's connection. Writing it does not change the party's version.
    last_seen = models.DateTimeField(null=True)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["party", "player"], name="entered_once")]

    def __str__(self) -> str:
        return f"Entrant {self.number} of {self.party_id}"


def involving(players: Iterable[Player | str]) -> models.Q:
    """Return a filter for the parties that any of these players hosts or has ever entered."""
    entered = Entrant.objects.filter(player__in=players).values("party")
    return models.Q(host__in=players) | models.Q(id__in=entered)
