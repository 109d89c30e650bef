"""Reading a player's past names, whether a guest has played, and whether reset mail is failing."""

from django.db.models import QuerySet

from games import models

RESET_MAIL = "reset_mail"


def has_games(guest: models.Player) -> bool:
    """Return whether the guest has any games, parties, challenges or puzzles."""
    kinds = guest.seats, guest.parties, guest.challenges, guest.puzzle_tries
    return any(rows.exists() for rows in kinds)


def names_of(player: models.Player) -> list[str]:
    """Return the player's name, followed by their past names and their names in parties."""
    past = player.past_names.order_by("-until").values_list("name", flat=True)
    entries = player.entries.order_by("-id").values_list("name", "typed")
    names = [player.name, *past, *(name for entry in entries for name in entry)]
    return list(dict.fromkeys(filter(None, names)))


def held_up() -> QuerySet[models.Job]:
    """Return failed mail jobs, except those refused for their address, which may be a typo."""
    failed = models.Job.objects.filter(kind=RESET_MAIL).exclude(error="")
    return failed.exclude(error__startswith="AddressRefused")


def mail_is_failing() -> bool:
    return held_up().exists()
