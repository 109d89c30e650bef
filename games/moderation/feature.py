"""What the moderation feature adds to the site. `games.features.Feature` explains each field."""

from django.urls import path

from games import models
from games.features import Feature, PlayerRows, Step
from games.moderation import api, downloads, jobs, views
from games.moderation.actions import erasing, flags, restoring
from games.moderation.admin.cases import FlagAdmin, ReportAdmin
from games.moderation.admin.games import GameAdmin
from games.moderation.admin.jobs import JobAdmin
from games.moderation.admin.log import LogAdmin
from games.moderation.admin.players import PlayerAdmin
from games.moderation.queries.evidence import EVIDENCE

feature = Feature(
    pages=[path("notices/<int:up_to>/read", views.read_notices, name="read_notices")],
    api=[api.router],
    downloads={"notices.csv": downloads.notice_records},
    steps=[Step(jobs.end_served_bans, 5)],
    admin={
        models.Game: GameAdmin,
        models.Player: PlayerAdmin,
        models.Report: ReportAdmin,
        models.Flag: FlagAdmin,
        models.StaffAction: LogAdmin,
        models.Job: JobAdmin,
    },
    # Moderation records survive erasure. `erasing.forget` clears the player's text from them.
    player_rows=[
        PlayerRows(models.Report, "player", at_merge="move", at_erasure="keep"),
        PlayerRows(models.Report, "reporter", at_merge="move", at_erasure="keep"),
        PlayerRows(models.Flag, "player", at_merge="move", at_erasure="keep"),
        PlayerRows(models.Sample, "player", at_merge="move", at_erasure="keep"),
        PlayerRows(models.StaffAction, "player", at_merge="move", at_erasure="keep"),
        PlayerRows(
            models.Notice, "player", at_merge="move", at_erasure="delete", at_purge="delete"
        ),
    ],
    at_erasure=erasing.forget,
    after_review=flags.screen,
    spared_games=[EVIDENCE],
    carried=restoring.CARRIED,
)
