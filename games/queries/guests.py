"""What a browser that several people share is told about its guest."""

from typing import NamedTuple

from games import models
from games.queries.accounts import latest_named_entry


class KnownAs(NamedTuple):
    """`chosen` is false for a guest who has never typed a name."""

    name: str
    chosen: bool


def known_as(guest: models.Player) -> KnownAs:
    """The name that the guest gave last, in a party or for the whole site."""
    renamed = guest.past_names.order_by("until").last()
    entry = latest_named_entry(guest)
    if entry and not (renamed and renamed.until >= entry.party.created_at):
        return KnownAs(entry.name if entry.drawn else entry.typed, chosen=True)
    return KnownAs(guest.name, chosen=renamed is not None)


def has_games(guest: models.Player) -> bool:
    """Whether a browser that stops being this guest loses anything that they played or made."""
    kinds = guest.seats, guest.parties, guest.challenges, guest.puzzle_tries
    return any(rows.exists() for rows in kinds)
