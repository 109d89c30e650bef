"""Looking a party up by its PIN, with a rate limit on wrong PINs."""

from django.http import HttpRequest

from games.access import identity, limits
from games.engine.refusals import NotFound
from games.parties.queries import with_pin


def party_with(request: HttpRequest, pin: str, player_id: str | None) -> str:
    """Return the id of the party with this PIN. Wrong PINs are limited by browser and address.

    The limit per browser stops one pupil from using up the limit of a school's shared address.
    """
    callers = (identity.browser_of(request) or player_id, limits.address_of(request))
    if party_id := limits.look_up("pins", callers, lambda: with_pin(pin, player_id)):
        return party_id
    raise NotFound("No party has that PIN. Check the big screen and try again.")
