"""The name that a guest typed last, which a shared device uses to greet them."""

from typing import NamedTuple

from games import models


def latest_named_entry(player: models.Player) -> models.Entrant | None:
    """Return the player's entry in the latest party for which they typed a name."""
    named = player.entries.exclude(typed="").select_related("party")
    return named.order_by("party__created_at", "id").last()


class KnownAs(NamedTuple):
    """`chosen` is false for a guest who has never typed a name."""

    name: str
    chosen: bool


def known_as(guest: models.Player) -> KnownAs:
    """Return the name that the guest gave last, in a party or for the whole site."""
    renamed = guest.past_names.order_by("until").last()
    entry = latest_named_entry(guest)
    if entry and not (renamed and renamed.until >= entry.party.created_at):
        return KnownAs(entry.name if entry.drawn else entry.typed, chosen=True)
    return KnownAs(guest.name, chosen=renamed is not None)
