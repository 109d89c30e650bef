"""A club's leagues and their matches."""

from typing import Any

from django.db import models
from django.db.models.functions import Greatest, Least

from games.engine.leagues import Cause, Outcome
from games.engine.names import MOST_CODE_POINTS
from games.engine.options import Options, unflatten
from games.models.club import Club
from games.models.fields import ID_LENGTH, choices_of, new_id
from games.models.game import Game
from games.models.player import Player


class League(models.Model):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_id)
    club = models.ForeignKey(Club, models.CASCADE, related_name="leagues")
    name = models.CharField(max_length=MOST_CODE_POINTS)
    options = models.JSONField(help_text="The options of every match.")
    ends = models.DateField(help_text="The last date on which it can be played.")
    created_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.name

    @property
    def match_options(self) -> Options:
        return unflatten(self.options)


class LeagueEntrant(models.Model):
    """A player in an ended league's standings. A running league lists the club's members."""

    league = models.ForeignKey(League, models.CASCADE, related_name="entrants", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="ended_leagues")

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["league", "player"], name="one_line_each")]

    def __str__(self) -> str:
        return f"{self.player_id} in {self.league_id}"


def _figure() -> Any:
    return models.PositiveSmallIntegerField(default=0)


class LeagueMatch(models.Model):
    """The match between two players. It stores its result, so standings survive purged games."""

    league = models.ForeignKey(League, models.CASCADE, related_name="matches", db_index=False)
    challenger = models.ForeignKey(Player, models.PROTECT, related_name="+")
    rival = models.ForeignKey(Player, models.PROTECT, related_name="+")
    game = models.OneToOneField(Game, models.SET_NULL, null=True, related_name="league_match")
    is_open = models.BooleanField(default=True, help_text="Its game has not ended.")
    waiting_since = models.DateTimeField(help_text="The invitation, and later the latest move.")

    # These are blank while the match is open, and if it was called off.
    outcome = models.CharField(max_length=10, blank=True, choices=choices_of(Outcome))
    cause = models.CharField(max_length=15, blank=True, choices=choices_of(Cause))
    challenger_score, challenger_rows, challenger_boards = _figure(), _figure(), _figure()
    rival_score, rival_rows, rival_boards = _figure(), _figure(), _figure()

    class Meta:
        default_permissions = ()
        verbose_name_plural = "league matches"
        # The last columns let the standings be added up from the index alone.
        indexes = [
            models.Index(
                fields=["league", side, other, "outcome", f"{side}_rows", f"{side}_boards"],
                name=f"match_by_{side}",
            )
            for side, other in (("challenger", "rival"), ("rival", "challenger"))
        ]
        constraints = [
            models.UniqueConstraint(
                "league",
                Least("challenger", "rival"),
                Greatest("challenger", "rival"),
                name="one_match_a_pair",
            )
        ]

    def __str__(self) -> str:
        return f"{self.challenger_id} v {self.rival_id} in {self.league_id}"
