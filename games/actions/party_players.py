"""What a ban, a deletion, a reset name or a sign-in does to a player's parties.

Call each after `locks.lock_all_of`.
"""

from functools import partial

from django.db.models import Q

from games import models
from games.actions.announcing import touch_parties
from games.actions.changes import RNG
from games.actions.parties import change
from games.engine.names import ERASED_NAME, name_key
from games.engine.parties.play import draw_name, expel
from games.engine.state import Departure
from games.queries.accounts import latest_named_entry
from games.queries.parties import involving
from games.runtime.clock import as_datetime
from games.runtime.language import name_words


def remove(player: models.Player, cause: Departure, now: float) -> None:
    """They leave each unfinished party for good, and those that they host finish."""
    touch_parties(involving(player))
    for party_id in _ids(involving(player) & Q(ended_at=None)):
        change(party_id, partial(expel, player=player.id, cause=cause, now=now, rng=RNG), now)


def forget(player: models.Player) -> None:
    touch_parties(involving(player))
    player.entries.update(name=ERASED_NAME, typed="")


def reset_name(player: models.Player, now: float) -> None:
    """Draw them a name in every party. They cannot type the latest one again."""
    if (entry := latest_named_entry(player)) and entry.typed != player.name:
        key = name_key(entry.typed)
        player.past_names.create(name=entry.typed, until=as_datetime(now), reset_key=key)
    rule = partial(draw_name, player=player.id, now=now, rng=RNG, words=name_words(player.language))
    for party_id in _ids(involving(player)):
        change(party_id, rule, now)


def prepare_merge(guest: models.Player, account: models.Player, now: float) -> None:
    """The guest's entries are about to become the account's. Of two in one party, its own stays."""
    twice = guest.entries.filter(party__entrants__player=account).exclude(party__host=guest)
    for party_id in list(twice.values_list("party", flat=True)):
        change(party_id, partial(expel, player=guest.id, cause="resigned", now=now, rng=RNG), now)
    touch_parties(involving(guest))


def _ids(which: Q) -> list[str]:
    return list(models.Party.objects.filter(which).order_by("id").values_list("id", flat=True))
