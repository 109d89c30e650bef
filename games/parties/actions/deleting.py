"""What a party needs when games or other parties are deleted."""

from collections.abc import Collection

from django.db.models import Q

from games.features import Spared
from games.parties.store import touch_parties

GAMES_OF_A_PARTY_IN_PLAY = Spared(
    lambda now: Q(party__isnull=False, party__ended_at=None), "Its party has not ended."
)


def refresh_earlier_parties(ids: Collection[str], now: float) -> None:
    """Bump the revision of each party whose `next_party` is one of these, to refresh its cache."""
    touch_parties(Q(next_party__in=ids))
