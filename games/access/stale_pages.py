"""A page that stayed open while its player was signed out must not act as somebody else."""

from django.http import HttpRequest

from games.access import identity
from games.engine.refusals import Unauthenticated
from games.models import Player


def check(request: HttpRequest, shown: str | None) -> None:
    """Refuse the request if its page was rendered for another player, whose id is `shown`."""
    if not shown:
        return
    player = identity.player_of(request)
    if player and player.id == shown:
        return
    # A guest who has since signed in, in another tab, is still the same person.
    if player and shown.isalnum() and Player.objects.filter(id=shown, merged_into=player).exists():
        return
    raise Unauthenticated("You were signed out on this device, so that did not go through.")
