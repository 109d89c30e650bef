"""What else happens when a browser signs in or out."""

from typing import Any

from django.contrib import auth
from django.contrib.auth.models import User
from django.dispatch import receiver
from django.http import HttpRequest

from games.access.identity import guest_of, player_of
from games.access.players import player_for
from games.access.sign_outs import recheck_sockets
from games.accounts.actions import merging
from games.inbox.actions.push import SESSION_KEY
from games.models import Player
from games.runtime import clock


def unsubscribe_others(request: HttpRequest, player: Player) -> None:
    """End the player's push notifications in every browser but this one."""
    player.push_subscriptions.exclude(endpoint=request.session.get(SESSION_KEY, "")).delete()


@receiver(auth.user_logged_in)
def bring_guest_along(request: HttpRequest, user: User, **_: Any) -> merging.Merged:
    """Merge the browser's guest into the account. The signal covers the admin's sign-in too."""
    guest, now = guest_of(request), clock.now()
    if guest is None:
        return merging.Merged()
    unsubscribe_others(request, guest)
    return merging.merge(guest.id, player_for(user, now).id, now)


@receiver(auth.user_logged_out)
def _end_sockets(request: HttpRequest, **_: Any) -> None:
    """End this browser's notifications and sockets. The player's other devices stay connected."""
    if player := player_of(request):
        player.push_subscriptions.filter(endpoint=request.session.get(SESSION_KEY, "")).delete()
        # Django ends the session after this signal, which would be too late for the check.
        request.session.flush()
        recheck_sockets(player.id, clock.now())
