"""Making sure that a restore does not revive replaced cards, old links or ended memberships."""

from collections.abc import Collection

from games.clubs.actions.leaving import place_key
from games.clubs.actions.players import take_out
from games.models import Club, Member
from games.models.fields import new_id


def end_cards(digests: Collection[str], now: float) -> None:
    Member.objects.filter(card_digest__in=digests).update(card_digest=None)


def end_links(codes: Collection[str], now: float) -> None:
    for club in Club.objects.filter(join_code__in=codes):
        Club.objects.filter(id=club.id).update(join_code=new_id())


def end_places(keys: Collection[str], now: float) -> None:
    players = {key.split("/")[1] for key in keys}
    for member in Member.objects.filter(player__in=players).select_related("club", "player"):
        if place_key(member) in keys:
            take_out(member, now)
