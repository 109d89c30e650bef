"""What the moderation feature adds to the site. `games.features.Feature` explains each field."""

from games import models
from games.features import Feature, PlayerRows
from games.moderation import api
from games.moderation.actions import erasing, flags
from games.moderation.admin.cases import FlagAdmin, ReportAdmin
from games.moderation.admin.games import GameAdmin
from games.moderation.admin.jobs import JobAdmin
from games.moderation.admin.log import LogAdmin
from games.moderation.admin.players import PlayerAdmin
from games.moderation.queries.evidence import EVIDENCE

feature = Feature(
    api=[api.router],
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
    ],
    at_erasure=erasing.forget,
    after_review=flags.screen,
    spared_games=[EVIDENCE],
    carried={"closed cases of erased players": erasing.CLOSED_CASES},
)
