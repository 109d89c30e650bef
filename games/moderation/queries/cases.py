"""What staff judge a case by: the player's name and recent play, and who closed the case."""

from datetime import datetime

from django.db.models import Count, F, Q

from games import models
from games.access.users import name_was_reset
from games.engine.suspicion import CLASSIC, RECENT_BOARDS, Measure

RECENT_GAMES = 500


def has_name_to_reset(player: models.Player) -> bool:
    """Return whether the player has a name, on the site or in a party, that staff did not give."""
    in_parties = player.entries.filter(drawn=False).exclude(typed="")
    return not name_was_reset(player) or in_parties.exists()


def closing_entry(case: models.Report | models.Flag) -> models.StaffAction | None:
    """Return the log entry for this case's verdict, or for the ban that upheld it."""
    if case.closed_at is None:
        return None
    closed = Q(act__in=("uphold", "dismiss"), detail=f"{case}.") | Q(act="ban", player=case.player)
    return models.StaffAction.objects.filter(closed, at=case.closed_at).order_by("id").first()


def recent_boards(player: str, since: datetime | None = None) -> list[Measure]:
    """Return the measures of the player's latest reviewed boards, oldest first."""
    samples = models.Sample.objects.filter(player=player)
    if since:
        samples = samples.filter(at__gt=since)
    newest = list(samples.order_by("-at").values_list("boards", flat=True)[:RECENT_BOARDS])
    return [board for boards in reversed(newest) for board in boards][-RECENT_BOARDS:]


def guesses_to_solve(player: str) -> dict[int, int]:
    """Return how many recent Classic boards the player solved in each number of guesses."""
    recent = models.Seat.objects.filter(player=player).order_by("-joined_at")[:RECENT_GAMES]
    seats = models.Seat.objects.filter(
        id__in=recent.values("id"),
        game__ended_at__isnull=False,
        game__assisted=False,
        game__pegs=CLASSIC.pegs,
        game__colours=CLASSIC.colours,
        game__repeats=CLASSIC.repeats,
        game__boards__seat=F("number"),
        game__boards__status="solved",
    )
    return dict(seats.values_list("game__boards__rows_used").annotate(Count("id")))
