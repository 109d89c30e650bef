"""What a case is about, who closed it, and who may not judge it."""

from django.contrib.auth.models import User
from django.db.models import Model, Q

from games import models


def name_at_issue(report: models.Report) -> str:
    """The name that the reporter saw. Reports of the first release did not store it."""
    if report.name:
        return report.name
    later_names = report.player.past_names.filter(until__gt=report.created_at)
    return (later_names.order_by("until").first() or report.player).name


def closing_entry(case: models.Report | models.Flag) -> models.StaffAction | None:
    """The log's line for the verdict on this case, or for the ban that upheld it."""
    if case.closed_at is None:
        return None
    closed = Q(act__in=("uphold", "dismiss"), detail=f"{case}.") | Q(act="ban", player=case.player)
    return models.StaffAction.objects.filter(closed, at=case.closed_at).order_by("id").first()


def players_of(user: User) -> frozenset[str]:
    """The user's player, and every guest that they were before signing in."""
    own = models.Player.objects.filter(Q(user=user) | Q(merged_into__user=user))
    return frozenset(own.values_list("id", flat=True))


def concerns(subject: Model, players: frozenset[str]) -> bool:
    """Whether one of these players has a stake in what staff do to a game, a player or a case."""
    match subject:
        case models.Game():
            return subject.seats.filter(player__in=players).exists()
        case models.Party():
            return subject.entrants.filter(player__in=players).exists()
        case models.Report():
            return not players.isdisjoint({subject.player_id, subject.reporter_id})
        case models.Flag():
            return subject.player_id in players
        case models.Player():
            # A ban would win them the game, or uphold their own report.
            return (
                subject.id in players
                or subject.seats.filter(
                    game__ended_at=None, game__seats__player__in=players
                ).exists()
                or subject.reports.filter(status="open", reporter__in=players).exists()
            )
    return False
