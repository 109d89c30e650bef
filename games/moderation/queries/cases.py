"""The name that a report is about, whether it can be reset, and who closed a case."""

from django.db.models import Q

from games import models
from games.access.users import name_was_reset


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
