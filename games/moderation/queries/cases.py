"""What a case is about, who closed it, and who may not judge it."""

from django.db.models import Q

from games import models
from games.access.users import name_was_reset


def has_name_to_reset(player: models.Player) -> bool:
    """Whether the player goes by a name, anywhere, that staff did not give them."""
    in_parties = player.entries.filter(drawn=False).exclude(typed="")
    return not name_was_reset(player) or in_parties.exists()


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
