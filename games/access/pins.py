"""Finding a party by its PIN, for the API and the page alike."""

from django.http import HttpRequest

from games.access import limits
from games.engine.refusals import NotFound
from games.queries.parties import with_pin


def party_with(request: HttpRequest, pin: str) -> str:
    """Only wrong PINs count. Past the limit a right one is refused too, or guessing would go on."""
    address = limits.address_of(request)
    limits.check("pins", address)
    if party_id := with_pin(pin):
        return party_id
    limits.spend("pins", address)
    raise NotFound("No party has that PIN. Check the big screen and try again.")
