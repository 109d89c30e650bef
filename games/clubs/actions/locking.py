"""Locking a club. Players are locked before it, and parties and games after it."""

from games.clubs.queries.members import leadership, membership
from games.models import Club, Member, Player
from games.store import locks


def lock_club(club_id: str) -> None:
    locks.lock_rows(Club.objects.filter(id=club_id))


def lock_as_member(club_id: str, asking: Player, *others: str) -> Member:
    """Lock `asking`, the players with ids `others`, and the club. Return `asking`'s membership."""
    player = locks.active(locks.lock_players([asking.id, *others]).get(asking.id))
    lock_club(club_id)
    return membership(club_id, player)


def lock_as_leader(club_id: str, asking: Player, *others: str) -> Member:
    return leadership(club_id, lock_as_member(club_id, asking, *others).player)
