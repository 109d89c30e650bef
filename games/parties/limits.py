"""Finding a party by its PIN, for the API and the page alike."""

from django.http import HttpRequest

from games.access import identity, limits
from games.engine.refusals import NotFound
from games.parties.queries.parties import with_pin


def party_with(request: HttpRequest, pin: str, player_id: str | None) -> str:
    """Only wrong PINs count. Past a limit a right one is refused too, or guessing would go on.

    One browser or program is stopped long before it has used up its whole school's allowance.
    """
    callers = (identity.browser_of(request) or player_id, limits.address_of(request))
    keys = [key for key in callers if key is not None]
    for key in keys:
        limits.check("pins", key)
    if party_id := with_pin(pin):
        return party_id
    for key in keys:
        limits.spend("pins", key)
    raise NotFound("No party has that PIN. Check the big screen and try again.")
