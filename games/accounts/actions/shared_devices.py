"""Passing a browser from one guest to the next, as happens with a class's tablet."""

from django.http import HttpRequest

from games import models
from games.access import identity
from games.access.identity import EARLIER_GUESTS_KEY, earlier_guests
from games.access.sign_outs import recheck_sockets
from games.engine.parties.commands import LeaveParty
from games.engine.refusals import BadRequest
from games.inbox.actions.push import SESSION_KEY
from games.models import Player
from games.parties.actions import commands
from games.runtime import clock
from games.runtime.transactions import atomic
from games.store import locks

MOST_EARLIER_GUESTS = 200


@atomic
def detach_guest(guest: models.Player, push_endpoint: str, now: float) -> None:
    """Detach the guest from a browser. Their games and points stay, for their other devices."""
    locks.lock_actor(guest.id)
    # Otherwise an absent guest would stay on a party's big screen and be dealt boards.
    waiting = guest.entries.filter(status="in", party__status="waiting").order_by("party")
    for party_id in list(waiting.values_list("party", flat=True)):
        commands.perform(party_id, guest.person, LeaveParty(), now)
    guest.push_subscriptions.filter(endpoint=push_endpoint).delete()
    # Otherwise `identity.newcomer` could match the browser's next request to this guest again.
    models.Player.objects.filter(id=guest.id).update(browser=None)


def forget_guest(request: HttpRequest, guest: Player) -> None:
    """Remove the guest from this browser's session. Its next action creates a new guest."""
    if guest != identity.guest_of(request):
        raise BadRequest("Only a guest’s browser can start as a new guest.")
    session, now = request.session, clock.now()
    detach_guest(guest, session.pop(SESSION_KEY, ""), now)
    if guest.entries.exists():
        session[EARLIER_GUESTS_KEY] = [*earlier_guests(request), guest.id][-MOST_EARLIER_GUESTS:]
    del session[identity.GUEST_KEY]
    # Each of the guest's sockets checks its own session again, so this one must be stored first.
    session.save()
    recheck_sockets(guest.id, now)
