import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import games.models.fields


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Attendance",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("process", models.CharField(max_length=20)),
                ("room", models.CharField(db_index=True, max_length=20)),
                ("player", models.CharField(blank=True, max_length=20)),
                ("people", models.PositiveIntegerField()),
                ("at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Dismissal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("player", models.CharField(max_length=20)),
                ("at", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name="Game",
            fields=[
                ("id", models.CharField(max_length=20, primary_key=True, serialize=False)),
                ("version", models.PositiveIntegerField()),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("playing", "Playing"),
                            ("finished", "Finished"),
                            ("aborted", "Aborted"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "end_reason",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("completed", "Completed"),
                            ("resigned", "Resigned"),
                            ("claimed", "Claimed"),
                            ("idle", "Idle"),
                            ("left", "Left"),
                            ("lapsed", "Lapsed"),
                            ("staff", "Staff"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "mode",
                    models.CharField(
                        choices=[("solo", "Solo"), ("duel", "Duel"), ("race", "Race")],
                        max_length=10,
                    ),
                ),
                ("pegs", models.PositiveSmallIntegerField()),
                ("colours", models.PositiveSmallIntegerField()),
                ("rows", models.PositiveSmallIntegerField()),
                ("repeats", models.BooleanField()),
                ("round_count", models.PositiveSmallIntegerField()),
                ("seat_count", models.PositiveSmallIntegerField()),
                (
                    "role",
                    models.CharField(
                        choices=[("maker", "Maker"), ("breaker", "Breaker"), ("random", "Random")],
                        max_length=10,
                    ),
                ),
                (
                    "ranking",
                    models.CharField(
                        choices=[("fewest", "Fewest"), ("fastest", "Fastest")], max_length=10
                    ),
                ),
                (
                    "visibility",
                    models.CharField(
                        choices=[
                            ("feedback", "Feedback"),
                            ("hidden", "Hidden"),
                            ("public", "Public"),
                        ],
                        max_length=10,
                    ),
                ),
                ("clock", models.PositiveSmallIntegerField(null=True)),
                ("listed", models.BooleanField()),
                ("lobby", models.BooleanField()),
                ("rated", models.BooleanField()),
                ("created_at", models.DateTimeField()),
                ("started_at", models.DateTimeField(null=True)),
                ("ended_at", models.DateTimeField(null=True)),
                ("expires_at", models.DateTimeField(null=True)),
                (
                    "invited",
                    models.JSONField(
                        help_text="In a rematch, each player's wins in the series so far."
                    ),
                ),
                ("quick", models.BooleanField()),
                ("assisted", models.BooleanField()),
                ("demo", models.BooleanField(db_default=False)),
                ("wakes_at", models.DateTimeField(null=True)),
                ("bot_moves_at", models.DateTimeField(null=True)),
                ("offered", models.BooleanField(help_text="The lobby has an empty seat to offer.")),
                ("has_bots", models.BooleanField()),
                (
                    "previous",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.game",
                    ),
                ),
                (
                    "rematch",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.game",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Pulse",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField()),
                ("up_since", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Review",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="review",
                        serialize=False,
                        to="games.game",
                    ),
                ),
                ("data", models.JSONField()),
            ],
        ),
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.models.fields.new_id,
                        max_length=20,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("name", models.CharField(max_length=96)),
                (
                    "bot",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("easy", "Easy"),
                            ("medium", "Medium"),
                            ("hard", "Hard"),
                            ("perfect", "Perfect"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "account_key",
                    models.TextField(blank=True, editable=False, null=True, unique=True),
                ),
                ("created_at", models.DateTimeField(db_index=True)),
                ("banned", models.BooleanField(default=False)),
                ("demo", models.BooleanField(default=False)),
                ("erased", models.BooleanField(db_default=False, default=False, editable=False)),
                (
                    "merged_into",
                    models.ForeignKey(
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="former_guests",
                        to="games.player",
                    ),
                ),
                (
                    "user",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PastName",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=96)),
                ("until", models.DateTimeField()),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="past_names",
                        to="games.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="SharedCode",
            fields=[
                ("id", models.CharField(max_length=20, primary_key=True, serialize=False)),
                (
                    "kind",
                    models.CharField(
                        choices=[("daily", "Daily"), ("challenge", "Challenge")], max_length=10
                    ),
                ),
                ("pegs", models.PositiveSmallIntegerField()),
                ("colours", models.PositiveSmallIntegerField()),
                ("rows", models.PositiveSmallIntegerField()),
                ("repeats", models.BooleanField()),
                ("secret", models.CharField(max_length=8)),
                ("created_at", models.DateTimeField()),
                ("closes_at", models.DateTimeField()),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="challenges",
                        to="games.player",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="game",
            name="shared",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="games",
                to="games.sharedcode",
            ),
        ),
        migrations.CreateModel(
            name="Attempt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attempt",
                        to="games.game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attempts",
                        to="games.player",
                    ),
                ),
                (
                    "shared",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attempts",
                        to="games.sharedcode",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="StaffAction",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField(db_index=True)),
                ("staff", models.CharField(max_length=150)),
                (
                    "act",
                    models.CharField(
                        choices=[
                            ("abort", "Abort"),
                            ("void", "Void"),
                            ("reset_name", "Reset name"),
                            ("ban", "Ban"),
                            ("unban", "Unban"),
                            ("uphold", "Uphold"),
                            ("dismiss", "Dismiss"),
                        ],
                        max_length=10,
                    ),
                ),
                ("reason", models.CharField(max_length=500)),
                ("detail", models.CharField(blank=True, max_length=200)),
                (
                    "game",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="staff_actions",
                        to="games.game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="staff_actions",
                        to="games.player",
                    ),
                ),
            ],
            options={
                "verbose_name": "log entry",
                "verbose_name_plural": "log entries",
                "permissions": [
                    (
                        "review_history",
                        "Can see and export games, players, reports, flags and the log",
                    ),
                    ("moderate", "Can abort, void, rename, ban, unban and close reports and flags"),
                ],
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Token",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("label", models.CharField(blank=True, max_length=96)),
                ("created_at", models.DateTimeField()),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tokens",
                        to="games.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Board",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("round", models.PositiveSmallIntegerField()),
                ("seat", models.PositiveSmallIntegerField()),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("solved", "Solved"),
                            ("failed", "Failed"),
                            ("timed_out", "Timed out"),
                            ("resigned", "Resigned"),
                            ("cancelled", "Cancelled"),
                        ],
                        max_length=10,
                    ),
                ),
                ("ended_at", models.DateTimeField(null=True)),
                ("place", models.PositiveSmallIntegerField(null=True)),
                (
                    "rows_used",
                    models.PositiveSmallIntegerField(
                        help_text="Set when the board closes.", null=True
                    ),
                ),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="boards",
                        to="games.game",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("game", "round", "seat"), name="one_board_a_seat"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Assessment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField()),
                ("boards", models.PositiveSmallIntegerField()),
                ("solved", models.PositiveSmallIntegerField()),
                ("guesses", models.PositiveSmallIntegerField()),
                ("loss", models.FloatField()),
                ("luck", models.FloatField()),
                ("proven", models.BooleanField(help_text="No figure in the sums is an estimate.")),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="assessments",
                        to="games.game",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("game", "seat"), name="one_assessment_each")
                ],
            },
        ),
        migrations.CreateModel(
            name="Guess",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("round", models.PositiveSmallIntegerField()),
                ("seat", models.PositiveSmallIntegerField()),
                ("row", models.PositiveSmallIntegerField()),
                ("code", models.CharField(max_length=8)),
                ("exact", models.PositiveSmallIntegerField()),
                ("misplaced", models.PositiveSmallIntegerField()),
                ("at", models.DateTimeField()),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="guesses",
                        to="games.game",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "guesses",
                "constraints": [
                    models.UniqueConstraint(
                        fields=("game", "round", "seat", "row"), name="one_guess_a_row"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Flag",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("upheld", "Upheld"),
                            ("dismissed", "Dismissed"),
                        ],
                        default="open",
                        max_length=10,
                    ),
                ),
                ("created_at", models.DateTimeField()),
                ("closed_at", models.DateTimeField(null=True)),
                (
                    "kind",
                    models.CharField(
                        choices=[("luck", "Too lucky"), ("solver", "Fast and flawless")],
                        max_length=10,
                    ),
                ),
                (
                    "evidence",
                    models.JSONField(help_text="The measures of the boards that raised it."),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(class)ss",
                        to="games.player",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "default_permissions": (),
                "indexes": [models.Index(fields=["status", "created_at"], name="flag_queue")],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("status", "open")),
                        fields=("player", "kind"),
                        name="flagged_once",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Rating",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "mode",
                    models.CharField(
                        choices=[("solo", "Solo"), ("duel", "Duel"), ("race", "Race")],
                        max_length=10,
                    ),
                ),
                ("rating", models.FloatField(default=1500.0)),
                ("deviation", models.FloatField(default=350.0, help_text="As of the last game.")),
                ("volatility", models.FloatField(default=0.06)),
                ("games", models.PositiveIntegerField(default=0)),
                ("played_at", models.DateTimeField()),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="ratings",
                        to="games.player",
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["mode", "-rating"], name="rating_best")],
                "constraints": [
                    models.UniqueConstraint(fields=("player", "mode"), name="one_rating_a_mode")
                ],
            },
        ),
        migrations.CreateModel(
            name="RatingChange",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "mode",
                    models.CharField(
                        choices=[("solo", "Solo"), ("duel", "Duel"), ("race", "Race")],
                        max_length=10,
                    ),
                ),
                ("before", models.FloatField()),
                ("after", models.FloatField()),
                ("deviation_before", models.FloatField()),
                ("deviation_after", models.FloatField()),
                ("at", models.DateTimeField()),
                ("voided", models.BooleanField(default=False)),
                ("voided_at", models.DateTimeField(blank=True, null=True)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rating_changes",
                        to="games.game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rating_changes",
                        to="games.player",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("game", "player"), name="rated_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="Report",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("upheld", "Upheld"),
                            ("dismissed", "Dismissed"),
                        ],
                        default="open",
                        max_length=10,
                    ),
                ),
                ("created_at", models.DateTimeField()),
                ("closed_at", models.DateTimeField(null=True)),
                (
                    "reason",
                    models.CharField(
                        choices=[
                            ("cheating", "Cheating"),
                            ("name", "Name"),
                            ("stalling", "Stalling"),
                            ("other", "Other"),
                        ],
                        max_length=10,
                    ),
                ),
                ("note", models.CharField(blank=True, max_length=500)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reports",
                        to="games.game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="%(class)ss",
                        to="games.player",
                    ),
                ),
                (
                    "reporter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reports_made",
                        to="games.player",
                    ),
                ),
            ],
            options={
                "abstract": False,
                "default_permissions": (),
                "indexes": [models.Index(fields=["status", "created_at"], name="report_queue")],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("game", "reporter", "player", "reason"), name="reported_once"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                (
                    "phase",
                    models.CharField(
                        choices=[
                            ("setting", "Setting"),
                            ("countdown", "Countdown"),
                            ("breaking", "Breaking"),
                            ("over", "Over"),
                        ],
                        max_length=10,
                    ),
                ),
                ("maker", models.PositiveSmallIntegerField(null=True)),
                ("secret", models.CharField(blank=True, max_length=8)),
                ("drawn", models.BooleanField()),
                ("deadline", models.DateTimeField(null=True)),
                ("began_at", models.DateTimeField()),
                ("started_at", models.DateTimeField(null=True)),
                ("ended_at", models.DateTimeField(null=True)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rounds",
                        to="games.game",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("game", "number"), name="one_of_each_round")
                ],
            },
        ),
        migrations.CreateModel(
            name="Sample",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField()),
                ("boards", models.JSONField()),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="samples",
                        to="games.game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="samples",
                        to="games.player",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "indexes": [models.Index(fields=["player", "at"], name="sample_history")],
                "constraints": [
                    models.UniqueConstraint(fields=("game", "player"), name="sampled_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("joined_at", models.DateTimeField()),
                ("ready", models.BooleanField()),
                ("resigned_at", models.DateTimeField(null=True)),
                (
                    "departure",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("resigned", "Resigned"),
                            ("claimed", "Claimed"),
                            ("idle", "Idle"),
                        ],
                        max_length=10,
                    ),
                ),
                ("claimant", models.PositiveSmallIntegerField(null=True)),
                ("won", models.BooleanField()),
                ("host", models.BooleanField()),
                ("points", models.PositiveSmallIntegerField()),
                ("last_seen", models.DateTimeField(null=True)),
                ("hung_up", models.BooleanField(db_default=False)),
                (
                    "game",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="games.game",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="seats",
                        to="games.player",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        fields=["player", "joined_at", "game", "number", "won"], name="seat_history"
                    ),
                    models.Index(fields=["game", "won", "number", "player"], name="seat_rivals"),
                    models.Index(fields=["joined_at", "player"], name="seat_by_day"),
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("game", "number"), name="one_player_a_seat"),
                    models.UniqueConstraint(fields=("game", "player"), name="one_seat_a_player"),
                ],
            },
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                fields=["created_at", "id", "mode", "end_reason", "demo"], name="game_newest"
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(fields=["status", "created_at"], name="game_by_status"),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("offered", True)), fields=["created_at"], name="game_offered"
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("wakes_at__isnull", False)),
                fields=["wakes_at"],
                name="game_due",
            ),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("bot_moves_at__isnull", False)),
                fields=["bot_moves_at"],
                name="game_bot_due",
            ),
        ),
        migrations.AddConstraint(
            model_name="attempt",
            constraint=models.UniqueConstraint(fields=("shared", "player"), name="one_try_each"),
        ),
    ]
