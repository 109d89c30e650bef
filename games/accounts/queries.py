"""Whether reset mail is getting through, and whether a guest has anything to lose."""

from django.db.models import QuerySet

from games import models

RESET_MAIL = "reset_mail"


def has_games(guest: models.Player) -> bool:
    """Return whether the guest has any games, parties, challenges or puzzles."""
    kinds = guest.seats, guest.parties, guest.challenges, guest.puzzle_tries
    return any(rows.exists() for rows in kinds)


def held_up() -> QuerySet[models.Job]:
    """Return failed mail jobs, except those refused for their address, which may be a typo."""
    failed = models.Job.objects.filter(kind=RESET_MAIL).exclude(error="")
    return failed.exclude(error__startswith="AddressRefused")


def mail_is_failing() -> bool:
    return held_up().exists()
