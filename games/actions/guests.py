"""A guest making way for the next person at a shared device."""

from games import models
from games.actions import locks, parties
from games.engine.parties.commands import LeaveParty
from games.runtime.transactions import atomic


@atomic
def make_way(guest: models.Player, push_endpoint: str, now: float) -> None:
    """The guest's games and points stay as they are, since another device may still play them."""
    locks.lock_actor(guest.id)
    # A name that nobody answers to would wait on the big screen, and be dealt boards.
    waiting = guest.entries.filter(status="in", party__status="waiting").order_by("party")
    for party_id in list(waiting.values_list("party", flat=True)):
        parties.perform(party_id, guest.person, LeaveParty(), now)
    guest.push_subscriptions.filter(endpoint=push_endpoint).delete()
    # Otherwise this browser's next request could be taken for one of its first, and find them.
    models.Player.objects.filter(id=guest.id).update(browser=None)
