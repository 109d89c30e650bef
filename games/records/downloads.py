"""A player's challenges and ratings as files."""

from django.db.models import Count, Q

from games import models
from games.downloads import Columns, Records, for_spreadsheets, records_of
from games.reviews.queries import still_hidden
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
    solved = Q(attempts__game__boards__status="solved") | Q(attempts__outcome="solved")
    counted = player.challenges.annotate(
        tried=Count("attempts", distinct=True),
        solved=Count("attempts", filter=solved),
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


def challenge_records_for_staff(player: models.Player, staff: str | None, now: float) -> Records:
    """Return the player's challenges without the codes that somebody may still try."""
    hidden = set(still_hidden(now).filter(author=player).values_list("id", flat=True))
    own = challenge_records(player, now)
    rows = ({**row, "secret": None} if row["challenge"] in hidden else row for row in own)
    return Records(own.columns, rows)


def rating_records(player: models.Player, now: float) -> Records:
    """Return the player's rating change in each rated game, newest first."""
    return records_of(_RATING, list(player.rating_changes.order_by("-at", "-id")))
