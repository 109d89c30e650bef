"""Clubs and their members."""

from typing import Literal

from django.db import models

from games.engine.names import MOST_CODE_POINTS
from games.models.fields import ID_LENGTH, choices_of, new_id
from games.models.player import Player

ClubRole = Literal["leader", "member"]


class Club(models.Model):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    name = models.CharField(max_length=MOST_CODE_POINTS)
    # Whoever has this code may join, so only leaders see it.
    join_code = models.CharField(max_length=ID_LENGTH, unique=True, default=new_id, editable=False)
    created_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name


class Member(models.Model):
    """A player's membership of a club. The row is deleted when they leave."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="members")
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=10, choices=choices_of(ClubRole), default="member")
    joined_at = models.DateTimeField()
    # This is the SHA-256 digest of the code on the member's card, if they have one.
    card_digest = models.CharField(
        max_length=64, null=True, blank=True, unique=True, editable=False
    )

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["club", "player"], name="one_place_a_club")]

    def __str__(self) -> str:
        return f"{self.player_id} in {self.club_id}"

    @property
    def leads(self) -> bool:
        return self.role == "leader"
