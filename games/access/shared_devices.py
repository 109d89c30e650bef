"""A browser that passes from one guest to the next, as a class's tablet does."""

from django.http import HttpRequest

from games.access import identity
from games.actions import attendance, guests
from games.engine.refusals import BadRequest
from games.models import Player
from games.runtime import clock

EARLIER_GUESTS_KEY = "earlier_guests"
MOST_EARLIER_GUESTS = 200


def forget_guest(request: HttpRequest, guest: Player) -> None:
    """The browser is nobody until its next action, which makes a new guest."""
    if guest != identity.guest_of(request):
        raise BadRequest("Only a guest’s browser can start as a new guest.")
    session, now = request.session, clock.now()
    guests.make_way(guest, session.pop(identity.PUSH_KEY, ""), now)
    if guest.entries.exists():
        session[EARLIER_GUESTS_KEY] = [*earlier_guests(request), guest.id][-MOST_EARLIER_GUESTS:]
    del session[identity.GUEST_KEY]
    # Each of the guest's sockets checks its own session again, so this one must be stored first.
    session.save()
    attendance.dismiss(guest.id, now)


def earlier_guests(request: HttpRequest) -> list[str]:
    """The guests who entered parties from this browser. Their removals hold for a new one."""
    return list(request.session.get(EARLIER_GUESTS_KEY, ()))
