"""Finding a card by its code, and checking the names that cards are to be made for."""

import unicodedata
from collections.abc import Iterable

from games.access.identity import digest_of
from games.access.names import unreserved
from games.engine.name_lists import Entry
from games.engine.names import name_key
from games.engine.refusals import BadRequest
from games.models import Club, Member


def card_digest(code: str) -> str:
    """Return the same digest for a code in any case, with or without spaces, or in its link."""
    typed = unicodedata.normalize("NFKC", code.rpartition("#")[2]).upper()
    return digest_of("".join(str(unicodedata.digit(c, c)) for c in typed if c.isalnum()))


def holder_of(code: str) -> Member | None:
    holders = Member.objects.select_related("club", "player")
    return holders.filter(card_digest=card_digest(code)).first()


def sort_out(
    club: Club, entries: Iterable[Entry]
) -> tuple[list[str], list[tuple[Entry, BadRequest]]]:
    """Return the names that can have a card in this club, and the others, each with the reason."""
    holders = club.members.filter(player__card_club=club).values_list("player__name", flat=True)
    taken = set(map(name_key, holders))
    accepted: dict[str, str] = {}
    refused = []
    for entry in entries:
        try:
            name = unreserved(entry.text)
            if (key := name_key(name)) in taken:
                raise BadRequest("This name has a card already. For somebody else, add an initial.")
            if key in accepted:
                raise BadRequest("This name is in the list twice. For two people, add an initial.")
            accepted[key] = name
        except BadRequest as refusal:
            refused.append((entry, refusal))
    return list(accepted.values()), refused
