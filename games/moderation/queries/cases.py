"""What staff judge a case by: the player's name and recent play, and who closed the case."""

from datetime import datetime

from django.db.models import Count, F

from games import models
from games.access.users import name_was_reset
from games.engine.suspicion import CLASSIC, RECENT_BOARDS, Measure
from games.runtime.clock import as_datetime
from games.staff.rights import concerns

RECENT_GAMES = 500
EARLIER_CASES = 10
# `next_case` reads at most this many reports, and flags, both before and after the current case.
LOOK_AHEAD = 50

Case = models.Report | models.Flag


def accused_in(case: Case) -> models.Player:
    """Return the accused player, or their account if they were a guest who has since signed in."""
    return case.player.merged_into or case.player


def games_of(case: Case) -> list[str]:
    """Return the ids of the games that the case rests on, latest first."""
    if isinstance(case, models.Report):
        return [case.game_id]
    return list(dict.fromkeys(board["game"] for board in case.evidence.get("boards", [])[::-1]))


def other_cases(case: Case) -> list[Case]:
    """Return the latest of the other reports and flags about the same player."""
    player = accused_in(case)
    found: list[Case] = [
        *player.reports.order_by("-created_at")[: EARLIER_CASES + 1],
        *player.flags.defer("evidence").order_by("-created_at")[: EARLIER_CASES + 1],
    ]
    return sorted((each for each in found if each != case), key=_place)[::-1][:EARLIER_CASES]


def next_case(case: Case, own_players: frozenset[str]) -> Case | None:
    """Return the next open report or flag that this moderator may judge, wrapping to the oldest."""
    waiting: list[Case] = []
    for queue in (models.Report.objects.all(), models.Flag.objects.defer("evidence")):
        oldest_first = queue.filter(status="open").order_by("created_at", "id")
        waiting += oldest_first.filter(created_at__gte=case.created_at)[:LOOK_AHEAD]
        waiting += oldest_first.filter(created_at__lt=case.created_at)[:LOOK_AHEAD]
    waiting.sort(key=lambda each: (_place(each) < _place(case), _place(each)))
    return next(
        (each for each in waiting if each != case and not concerns(each, own_players)), None
    )


def _place(case: Case) -> tuple[datetime, str, int]:
    return case.created_at, type(case).__name__, case.id


def served_bans(now: float) -> list[str]:
    """Return the players whose timed ban has reached its end."""
    served = models.Player.objects.filter(banned_until__lte=as_datetime(now), banned=True)
    return list(served.values_list("id", flat=True))


def has_name_to_reset(player: models.Player) -> bool:
    """Return whether the player has a name, on the site or in a party, that staff did not give."""
    in_parties = player.entries.filter(drawn=False).exclude(typed="")
    return not name_was_reset(player) or in_parties.exists()


def closing_entry(case: Case) -> models.StaffAction | None:
    """Return the log entry for this case's verdict, or for the ban that upheld it."""
    if case.closed_at is None:
        return None
    then = models.StaffAction.objects.filter(at=case.closed_at).order_by("id")
    verdict = then.filter(act__in=("uphold", "dismiss"), detail=f"{case}.").first()
    return verdict or then.filter(act="ban", player=case.player).first()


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
