"""What happens when a browser changes hands: at a sign-in, a sign-out, or for the next guest."""

from typing import Any

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.models import User
from django.dispatch import receiver
from django.http import HttpRequest

from games.access import identity, insiders, limits
from games.access.identity import EARLIER_GUESTS_KEY, GUEST_KEY, earlier_guests, guest_of, player_of
from games.access.players import player_for
from games.access.sign_outs import recheck_sockets
from games.accounts.actions import merging
from games.engine.parties.commands import LeaveParty
from games.engine.refusals import BadRequest
from games.inbox.actions.push import SESSION_KEY
from games.models import Player
from games.parties.actions import commands
from games.runtime import clock
from games.runtime.transactions import atomic
from games.store import locks

MOST_EARLIER_GUESTS = 200


def unsubscribe_others(request: HttpRequest, player: Player) -> None:
    """End the player's push notifications in every browser but this one."""
    player.push_subscriptions.exclude(endpoint=request.session.get(SESSION_KEY, "")).delete()


@receiver(auth.user_logged_in)
def bring_guest_along(request: HttpRequest, user: User, **_: Any) -> merging.Merged:
    """Merge the browser's guest into the account. The signal covers the admin's sign-in too."""
    guest, now = guest_of(request), clock.now()
    if guest is None or guest.has_card:
        return merging.Merged()
    unsubscribe_others(request, guest)
    return merging.merge(guest.id, player_for(user, now).id, now)


@receiver(auth.user_logged_out)
def _end_sockets(request: HttpRequest, **_: Any) -> None:
    """End this browser's notifications and sockets. The player's other devices stay connected."""
    if player := player_of(request):
        player.push_subscriptions.filter(endpoint=request.session.get(SESSION_KEY, "")).delete()
        # Django ends the session only after this signal, but `recheck_sockets` must find it ended.
        request.session.flush()
        recheck_sockets(player.id, clock.now())


@atomic
def detach_guest(guest: Player, push_endpoint: str, now: float) -> None:
    """Detach the guest from a browser. Their games and points stay, for their other devices."""
    locks.lock_actor(guest.id)
    # Otherwise an absent guest would stay on a party's big screen and be dealt boards.
    waiting = guest.entries.filter(status="in", party__status="waiting").order_by("party")
    for party_id in list(waiting.values_list("party", flat=True)):
        commands.perform(party_id, guest.person, LeaveParty(), now)
    guest.push_subscriptions.filter(endpoint=push_endpoint).delete()
    # Otherwise `identity.newcomer` could match the browser's next request to this guest again.
    Player.objects.filter(id=guest.id).update(browser=None)


def forget_guest(request: HttpRequest, guest: Player) -> None:
    """Remove the guest from this browser's session. Its next action creates a new guest."""
    if guest != guest_of(request):
        raise BadRequest("Only a guest’s browser can start as a new guest.")
    if settings.PRIVATE:
        limits.check("guests", limits.address_of(request))
    session, now = request.session, clock.now()
    detach_guest(guest, session.pop(SESSION_KEY, ""), now)
    if guest.entries.exists():
        session[EARLIER_GUESTS_KEY] = [*earlier_guests(request), guest.id][-MOST_EARLIER_GUESTS:]
    del session[GUEST_KEY]
    if settings.PRIVATE:
        # On a private site, a browser without an admitted guest would be locked out.
        insiders.let_in(identity.ensure_player(request))
    # The guest's sockets will read their sessions again, so this session must be saved first.
    session.save()
    recheck_sockets(guest.id, now)
