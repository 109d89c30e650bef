"""Looking a card up by its code, with a rate limit on wrong codes."""

from django.http import HttpRequest

from games.access import limits
from games.access.identity import browser_of
from games.clubs.queries.cards import holder_of
from games.engine.refusals import NotFound
from games.models import Member
from games.store import locks


def member_with(request: HttpRequest, code: str) -> Member:
    """Return the member who has this card. Wrong codes are limited by browser and by address."""
    keys = (browser_of(request), limits.address_of(request))
    if member := limits.look_up("cards", keys, lambda: holder_of(code)):
        if member.player.banned:
            raise locks.ban(member.player)
        return member
    raise NotFound("No card has that code. Check each letter, or ask for a new card.")
