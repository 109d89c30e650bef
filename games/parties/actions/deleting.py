"""What a party needs when games or other parties are deleted."""

from collections.abc import Collection

from django.db.models import Q

from games.features import Spared
from games.parties.store import touch_parties

GAMES_OF_A_PARTY_IN_PLAY = Spared(
    lambda now: Q(party__isnull=False, party__ended_at=None), "Its party has not ended."
)


def refresh_earlier_parties(ids: Collection[str], now: float) -> None:
    """Give a new revision to each party that leads on to one of these, since it is cached."""
    touch_parties(Q(next_party__in=ids))
