"""Players: guests, accounts and bots, with their past names, API tokens and device links."""

from dataclasses import replace
from typing import Literal, cast

from django.conf import settings
from django.db import models

from games.engine.names import MOST_CODE_POINTS
from games.engine.state import Level, Person
from games.models.fields import ID_LENGTH, choices_of, new_id

# Whether a player may enter a private site. "from_before" means they joined while it was public.
# "outside" means that a route in a feature's `ways_in` created them, but has not admitted them.
Admission = Literal["from_before", "outside", "let_in", "put_out"]


class Player(models.Model):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    name = models.CharField(max_length=MOST_CODE_POINTS)
    bot = models.CharField(max_length=10, blank=True, choices=choices_of(Level))
    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True)
    # This is an account's `name_key`. It is null for others, since guests may share a name.
    account_key = models.TextField(null=True, blank=True, editable=False)  # noqa: DJ001
    # This is 0, except to tell apart accounts whose keys became the same in a migration.
    namesake = models.PositiveSmallIntegerField(db_default=0, default=0, editable=False)
    # This is the language that the player last used. Names drawn for them use it too.
    language = models.CharField(max_length=16, db_default="", blank=True, editable=False)
    created_at = models.DateTimeField(db_index=True)
    # A new browser's first requests share this digest, so that they create only one guest.
    browser = models.CharField(max_length=64, null=True, blank=True, unique=True, editable=False)
    banned = models.BooleanField(default=False)
    # This is set only during a timed ban. Once it passes, a background step clears it and `banned`.
    banned_until = models.DateTimeField(null=True, editable=False, db_index=True)
    admission = models.CharField(
        max_length=12,
        choices=choices_of(Admission),
        db_default="from_before",
        default="from_before",
        editable=False,
    )
    put_out_at = models.DateTimeField(null=True, editable=False)
    brings_people_in = models.BooleanField(db_default=False, default=False, editable=False)
    demo = models.BooleanField(default=False)
    # A merged or erased player's row is kept, because other people's games refer to it.
    merged_into = models.ForeignKey(
        "self", models.SET_NULL, null=True, editable=False, related_name="former_guests"
    )
    erased = models.BooleanField(db_default=False, default=False, editable=False)
    # This is the club whose leader made the player from a list of names, and holds their card.
    card_club = models.ForeignKey(
        "Club", models.SET_NULL, null=True, editable=False, related_name="card_players"
    )

    # This is not stored. It is true while the player acts through a token marked as a program's.
    through_program = False

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["account_key", "namesake"], name="one_account_a_name")
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def gone(self) -> bool:
        """Return whether this player was deleted or merged into an account."""
        return self.erased or self.merged_into_id is not None

    @property
    def has_card(self) -> bool:
        """Return whether this player signs in with a club's card, and exists only in that club."""
        return self.card_club_id is not None

    @property
    def person(self) -> Person:
        level = cast(Level | None, self.bot or None)
        account, active = self.user_id is not None, not (self.gone or self.banned)
        club, program = self.card_club_id, self.through_program
        return Person(self.id, self.name, account, level, self.erased, active, club, program)

    def person_as(self, *, program: bool) -> Person:
        return replace(self.person, program=program)


class PastName(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="past_names")
    name = models.CharField(max_length=MOST_CODE_POINTS)
    until = models.DateTimeField()
    # These are set only if staff reset this name: its `name_key`, and the name given instead.
    reset_key = models.TextField(db_default="", blank=True, db_index=True, editable=False)
    reset_to = models.CharField(max_length=MOST_CODE_POINTS, db_default="", blank=True)

    def __str__(self) -> str:
        return self.name


class Token(models.Model):
    """An API token. Only its SHA-256 digest is kept."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)
    label = models.CharField(max_length=MOST_CODE_POINTS, blank=True)
    program = models.BooleanField(db_default=False, default=False)
    created_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.label


class DeviceLink(models.Model):
    """A link for adding a browser. Only the SHA-256 digest of its code is stored."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="device_links")
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()
    # This identifies the browser that used the link, which may use it again after a double tap.
    used_by = models.CharField(max_length=64, blank=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Link {self.pk}"
