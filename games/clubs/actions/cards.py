"""Making members from a list of names, and giving each a card."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import get_language

from games.access.identity import digest_of
from games.clubs.actions.joining import check_room
from games.clubs.actions.locking import lock_as_leader
from games.engine.names import clean_name
from games.models import Member, Player
from games.runtime.clock import as_datetime
from games.runtime.transactions import atomic


class Card(NamedTuple):
    player: Player
    code: str


@atomic
def add_members(club_id: str, asking: Player, names: Sequence[str], now: float) -> list[Card]:
    """Make a member with a card for each name. The codes are not stored, so show them at once."""
    club = lock_as_leader(club_id, asking).club
    check_room(club, len(names))
    made, language = as_datetime(now), get_language()
    players = Player.objects.bulk_create(
        Player(name=clean_name(name), card_club=club, language=language, created_at=made)
        for name in names
    )
    cards = [Card(player, secrets.token_hex(6)) for player in players]
    Member.objects.bulk_create(
        Member(club=club, player=player, joined_at=made, card_digest=digest_of(code))
        for player, code in cards
    )
    return cards
