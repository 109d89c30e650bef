"""The tables that store a game. Rounds and rows count from 1, and seats from 0.

Every table has a foreign key to the game, so one query per table loads any number of games.
"""

from django.db import models
from django.db.models import Q

from games.engine.options import Mode, Pace, Ranking, Role, Visibility
from games.engine.state import BoardStatus, Departure, EndReason, Phase, Status
from games.models.fields import ID_LENGTH, choices_of, club_key
from games.models.player import Player


class Game(models.Model):
    id = models.CharField(primary_key=True, max_length=ID_LENGTH)
    version = models.PositiveIntegerField()
    status = models.CharField(max_length=10, choices=choices_of(Status))
    end_reason = models.CharField(max_length=10, blank=True, choices=choices_of(EndReason))

    mode = models.CharField(max_length=10, choices=choices_of(Mode))
    pegs = models.PositiveSmallIntegerField()
    colours = models.PositiveSmallIntegerField()
    rows = models.PositiveSmallIntegerField()
    repeats = models.BooleanField()
    round_count = models.PositiveSmallIntegerField()
    seat_count = models.PositiveSmallIntegerField()
    role = models.CharField(max_length=10, choices=choices_of(Role))
    ranking = models.CharField(max_length=10, choices=choices_of(Ranking))
    visibility = models.CharField(max_length=10, choices=choices_of(Visibility))
    clock = models.PositiveSmallIntegerField(null=True)
    listed = models.BooleanField()
    lobby = models.BooleanField()
    rated = models.BooleanField()
    pace = models.CharField(max_length=10, choices=choices_of(Pace), db_default="live")
    tiebreak = models.BooleanField(db_default=False)

    created_at = models.DateTimeField()
    started_at = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True)
    expires_at = models.DateTimeField(null=True)
    downtime = models.FloatField(
        db_default=0, help_text="The site's total downtime that its deadlines allow for."
    )

    rematch = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    previous = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    invited = models.JSONField(help_text="Those for whom seats are kept, with their series wins.")
    shared = models.ForeignKey("SharedCode", models.PROTECT, null=True, related_name="games")
    party = models.ForeignKey(
        "Party", models.PROTECT, null=True, related_name="games", db_index=False
    )
    party_round = models.PositiveSmallIntegerField(null=True)
    party_over = models.BooleanField(null=True, help_text="The party's round is over.")
    quick = models.BooleanField()
    assisted = models.BooleanField()
    voided = models.BooleanField(db_default=False)
    demo = models.BooleanField(db_default=False)
    club = club_key("games")
    members_only = models.BooleanField(db_default=False, help_text="Outsiders cannot open it.")

    # The fields below are derived at every save, so that the database can search by them.
    # `wakes_at` is the next deadline minus `downtime`, so it needs no update after an outage.
    wakes_at = models.DateTimeField(null=True)
    clock_runs = models.BooleanField(db_default=False)
    bot_moves_at = models.DateTimeField(null=True)
    offered = models.BooleanField(help_text="The lobby has an empty seat to offer.")
    has_bots = models.BooleanField()

    class Meta:
        indexes = [
            # The last columns let the admin's overview be summed without reading the table.
            models.Index(
                fields=["created_at", "id", "mode", "end_reason", "demo", "started_at"],
                name="game_newest",
            ),
            models.Index(fields=["status", "created_at"], name="game_by_status"),
            models.Index(
                fields=["party", "party_over"],
                name="game_by_party",
                condition=Q(party__isnull=False),
            ),
            models.Index(
                fields=["club", "ended_at"], name="game_by_club", condition=Q(club__isnull=False)
            ),
            models.Index(fields=["created_at"], name="game_offered", condition=Q(offered=True)),
            models.Index(fields=["wakes_at"], name="game_due", condition=Q(wakes_at__isnull=False)),
            models.Index(fields=["downtime"], name="game_on_clock", condition=Q(clock_runs=True)),
            models.Index(
                fields=["bot_moves_at"],
                name="game_bot_due",
                condition=Q(bot_moves_at__isnull=False),
            ),
        ]

    def __str__(self) -> str:
        return f"{self.mode.capitalize()} {self.id}"


class Seat(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.PROTECT, related_name="seats", db_index=False)
    joined_at = models.DateTimeField()
    ready = models.BooleanField()
    resigned_at = models.DateTimeField(null=True)
    departure = models.CharField(max_length=10, blank=True, choices=choices_of(Departure))
    claimant = models.PositiveSmallIntegerField(null=True)
    won = models.BooleanField()
    early_code = models.CharField(max_length=8, blank=True, db_default="")
    program = models.BooleanField(db_default=False, default=False)

    # These two are derived from the game's state at every save.
    host = models.BooleanField()
    points = models.PositiveSmallIntegerField()

    # These two track the player's connection. Writing them does not change the game's version.
    last_seen = models.DateTimeField(null=True)
    hung_up = models.BooleanField(db_default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_player_a_seat"),
            models.UniqueConstraint(fields=["game", "player"], name="one_seat_a_player"),
        ]
        indexes = [
            # The last columns let a profile be summed without reading the table.
            models.Index(
                fields=["player", "joined_at", "game", "number", "won"], name="seat_history"
            ),
            models.Index(fields=["game", "won", "number", "player"], name="seat_rivals"),
            models.Index(fields=["joined_at", "player"], name="seat_by_day"),
            models.Index(fields=["last_seen"], name="seat_seen"),
        ]

    def __str__(self) -> str:
        return f"Seat {self.number} of {self.game_id}"


class Round(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveSmallIntegerField()
    phase = models.CharField(max_length=10, choices=choices_of(Phase))
    maker = models.PositiveSmallIntegerField(null=True)
    secret = models.CharField(max_length=8, blank=True)
    drawn = models.BooleanField()
    deadline = models.DateTimeField(null=True)
    began_at = models.DateTimeField()
    started_at = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_of_each_round")]

    def __str__(self) -> str:
        return f"Round {self.number} of {self.game_id}"


class Board(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="boards", db_index=False)
    round = models.PositiveSmallIntegerField()
    seat = models.PositiveSmallIntegerField()
    status = models.CharField(max_length=10, choices=choices_of(BoardStatus))
    ended_at = models.DateTimeField(null=True)
    place = models.PositiveSmallIntegerField(null=True)
    # These three are set only if each board has its own code. Otherwise the round holds them.
    maker = models.PositiveSmallIntegerField(null=True)
    secret = models.CharField(max_length=8, blank=True, db_default="")
    drawn = models.BooleanField(db_default=False)
    loss = models.FloatField(null=True)
    costliest_row = models.PositiveSmallIntegerField(null=True)
    downtime = models.FloatField(db_default=0, help_text="Seconds of outage while it was open.")
    rows_used = models.PositiveSmallIntegerField(null=True, help_text="Set when the board closes.")
    # These four are set only in a chase. `pending` is a guess that waits for its keys.
    first_code = models.CharField(max_length=8, blank=True, db_default="")
    pending = models.CharField(max_length=8, blank=True, db_default="")
    pending_at = models.DateTimeField(null=True)
    clock_left = models.FloatField(null=True, help_text="Seconds on the breaker's stopped clock.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "round", "seat"], name="one_board_a_seat")
        ]

    def __str__(self) -> str:
        return f"Board of seat {self.seat}, round {self.round} of {self.game_id}"


class Guess(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="guesses", db_index=False)
    round = models.PositiveSmallIntegerField()
    seat = models.PositiveSmallIntegerField()
    row = models.PositiveSmallIntegerField()
    code = models.CharField(max_length=8)
    exact = models.PositiveSmallIntegerField()
    misplaced = models.PositiveSmallIntegerField()
    at = models.DateTimeField()
    # These three are set only in a chase.
    held = models.CharField(max_length=8, blank=True, db_default="")
    waited = models.FloatField(db_default=0, help_text="Seconds that it waited for its keys.")
    missed = models.BooleanField(db_default=False, help_text="The maker did not answer it.")

    class Meta:
        verbose_name_plural = "guesses"
        constraints = [
            models.UniqueConstraint(fields=["game", "round", "seat", "row"], name="one_guess_a_row")
        ]

    def __str__(self) -> str:
        return f"Row {self.row} of seat {self.seat}, round {self.round} of {self.game_id}"
