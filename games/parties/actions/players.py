"""What a ban, a deletion, a reset name or a sign-in does to a player's parties.

Call each after `locks.lock_all_of`.
"""

from collections.abc import Collection
from functools import partial

from django.db.models import Q

from games import models
from games.engine.names import ERASED_NAME, name_key
from games.engine.parties.play import draw_name, expel
from games.engine.state import Departure
from games.models.party import involving
from games.parties.actions.commands import change
from games.parties.queries import latest_named_entry
from games.parties.store import touch_parties
from games.runtime.clock import as_datetime
from games.runtime.language import name_words
from games.runtime.randomness import RNG
from games.store import locks


def lock_parties_of(players: Collection[models.Player]) -> None:
    parties = models.Party.objects.filter(involving(players))
    # A host may start a follow-up party during the wait for a lock, so repeat until all are locked.
    while locks.lock_rows(parties) < parties.count():
        pass


def ban(player: models.Player, now: float) -> None:
    remove_from_parties(player, "banned", now)


def erase(player: models.Player, now: float) -> None:
    remove_from_parties(player, "resigned", now)
    player.entries.update(name=ERASED_NAME, typed="")


def remove_from_parties(
    player: models.Player, cause: Departure, now: float, among: Q | None = None
) -> None:
    """Take the player out of each unfinished party for good, and finish those that they host."""
    theirs = involving([player]) & (among or Q())
    touch_parties(theirs)
    for party_id in _ids(theirs & Q(ended_at=None)):
        change(party_id, partial(expel, player=player.id, cause=cause, now=now, rng=RNG), now)


def show_new_name(player: models.Player, now: float) -> None:
    touch_parties(Q(entrants__player=player, ended_at=None))


def reset_name(player: models.Player, now: float) -> None:
    """Give the player a generated name in every party, and bar the name that they last typed."""
    if (entry := latest_named_entry(player)) and entry.typed != player.name:
        key = name_key(entry.typed)
        player.past_names.create(name=entry.typed, until=as_datetime(now), reset_key=key)
    rule = partial(draw_name, player=player.id, now=now, rng=RNG, words=name_words(player.language))
    for party_id in _ids(involving([player])):
        change(party_id, rule, now)


def prepare_merge(guest: models.Player, account: models.Player, now: float) -> None:
    """If the guest and the account entered the same party, remove the guest's entry."""
    twice = guest.entries.filter(party__entrants__player=account).exclude(party__host=guest)
    for party_id in list(twice.values_list("party", flat=True)):
        change(party_id, partial(expel, player=guest.id, cause="resigned", now=now, rng=RNG), now)
    touch_parties(involving([guest]))


def _ids(which: Q) -> list[str]:
    return list(models.Party.objects.filter(which).order_by("id").values_list("id", flat=True))
