"""Making members from a list of names, and giving each a card.

Only a digest of a card's code is stored. The code is worked out from the site's secret and a random
key that the leader's form carries, so a form that is sent twice shows the same cards again.
"""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

from django.utils.crypto import salted_hmac

from games.access.players import first_fields
from games.access.sign_outs import recheck_sockets
from games.clubs.actions.joining import check_room
from games.clubs.actions.locking import lock_as_leader
from games.clubs.queries.cards import card_digest, sort_out
from games.clubs.queries.members import member_in
from games.engine.name_lists import Entry
from games.engine.refusals import BadRequest, Forbidden, Stale
from games.models import Club, Member, Player
from games.runtime.clock import as_datetime
from games.runtime.language import translated
from games.runtime.transactions import atomic
from games.store import tombstones

# No vowels, so a code spells no word, and no look-alike characters. Twelve of them hold 51 bits.
_ALPHABET = "34679CDFHJKMNPRTWXY"
_CODE_LENGTH = 12
_GROUP = 4


class Card(NamedTuple):
    player: Player
    code: str


def new_key(replacing: Member | None = None) -> str:
    """Return a random key for a form that makes cards, prefixed to name any card it replaces."""
    return f"{_mark_of(replacing) if replacing else ''}.{secrets.token_hex(16)}"


def _mark_of(member: Member) -> str:
    return (member.card_digest or "")[:8]


def _code(key: str, subject: str) -> str:
    number = int(salted_hmac("card", f"{subject}/{key}", algorithm="sha256").hexdigest(), 16)
    base = len(_ALPHABET)
    letters = "".join(_ALPHABET[number // base**place % base] for place in range(_CODE_LENGTH))
    return " ".join(letters[at : at + _GROUP] for at in range(0, _CODE_LENGTH, _GROUP))


@atomic
def add_members(
    club_id: str, asking: Player, names: Sequence[str], now: float, key: str = ""
) -> list[Card]:
    """Make a member with a card for each name, or return the cards that this key made before."""
    club, key = lock_as_leader(club_id, asking).club, key or new_key()
    if not names:
        raise BadRequest("There are no names in that list. Put one name on each line.")
    codes = [_code(key, f"{club.id}/{number}") for number in range(len(names))]
    if made_before := _cards_with(club, codes):
        return made_before
    check_room(club, len(names))
    accepted, refused = sort_out(club, [Entry(*numbered) for numbered in enumerate(names, 1)])
    if refused:
        entry, why = refused[0]
        raise BadRequest("Name %(number)s: %(why)s", number=entry.line, why=translated(why))
    made = as_datetime(now)
    players = Player.objects.bulk_create(
        Player(name=name, card_club=club, **first_fields(now)) for name in accepted
    )
    cards = [Card(player, code) for player, code in zip(players, codes, strict=True)]
    Member.objects.bulk_create(
        Member(club=club, player=player, joined_at=made, card_digest=card_digest(code))
        for player, code in cards
    )
    return cards


def _cards_with(club: Club, codes: Sequence[str]) -> list[Card]:
    holders = {each.card_digest: each.player for each in club.members.select_related("player")}
    return [Card(player, code) for code in codes if (player := holders.get(card_digest(code)))]


@atomic
def replace_card(club_id: str, asking: Player, player_id: str, now: float, key: str = "") -> Card:
    """Give a member a new card, and sign out every browser that used the old one."""
    member = member_in(lock_as_leader(club_id, asking, player_id).club, player_id)
    if not member.player.has_card:
        raise Forbidden("Only a member who was made from a list of names has a card.")
    key = key or new_key(member)
    code = _code(key, player_id)
    if member.card_digest != card_digest(code):
        if key.partition(".")[0] != _mark_of(member):
            raise Stale("That card has been replaced since. Press the button for another.")
        tombstones.record("club_card", filter(None, [member.card_digest]))
        member.card_digest = card_digest(code)
        member.save(update_fields=["card_digest"])
        member.player.push_subscriptions.all().delete()
        recheck_sockets(player_id, now)
    return Card(member.player, code)
