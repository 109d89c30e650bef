"""A player's challenges and ratings as files."""

from django.db.models import Count, Q

from games import models
from games.downloads import Columns, Records, for_spreadsheets, records_of
from games.runtime.clock import as_seconds

_RATING: Columns[models.RatingChange] = {
    "game": lambda change: change.game_id,
    "mode": lambda change: change.mode,
    "at_utc": lambda change: for_spreadsheets(as_seconds(change.at)),
    "before": lambda change: round(change.before),
    "after": lambda change: round(change.after),
    "deviation": lambda change: round(change.deviation_after),
    "voided": lambda change: change.voided,
}


def challenge_records(player: models.Player, now: float) -> Records:
    """Return the player's challenges, newest first. They include secrets, so are private."""
    counted = player.challenges.annotate(
        tried=Count("attempts", distinct=True),
        solved=Count("attempts", filter=Q(attempts__game__boards__status="solved")),
    )
    rows = counted.order_by("-created_at", "id")
    return records_of(
        {
            "challenge": lambda code: code.id,
            "created_utc": lambda code: for_spreadsheets(as_seconds(code.created_at)),
            "closes_utc": lambda code: for_spreadsheets(as_seconds(code.closes_at)),
            "open": lambda code: now < as_seconds(code.closes_at),
            "pegs": lambda code: code.pegs,
            "colours": lambda code: code.colours,
            "rows": lambda code: code.rows,
            "repeats": lambda code: code.repeats,
            "secret": lambda code: code.secret,
            "tried": lambda code: code.tried,
            "solved": lambda code: code.solved,
        },
        list(rows),
    )


def rating_records(player: models.Player, now: float) -> Records:
    """Return the player's rating change in each rated game, newest first."""
    return records_of(_RATING, list(player.rating_changes.order_by("-at", "-id")))
