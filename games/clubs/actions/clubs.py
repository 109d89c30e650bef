"""Making a club, and changing its name or its joining link."""

from games.clubs.actions.locking import lock_as_leader
from games.engine.names import clean_name
from games.engine.refusals import BadRequest, Forbidden
from games.models import Club, Member, Player
from games.models.fields import new_id
from games.runtime.clock import as_datetime
from games.runtime.transactions import atomic
from games.store import locks, tombstones

MOST_CLUBS_LED = 20
LONGEST_CLUB_NAME = 40


@atomic
def create_club(asking: Player, name: str, now: float, *, once: bool = False) -> Member:
    """Make a club, and return the membership of its first leader.

    With `once`, a form that is sent twice returns the club that it has just made.
    """
    player, name = locks.lock_actor(asking.id), clean_name(name, LONGEST_CLUB_NAME)
    recent = player.memberships.filter(role="leader", club__created_at__gt=as_datetime(now - 60))
    if once and (leader := recent.filter(club__name=name).first()):
        return leader
    check_may_lead(player)
    made = as_datetime(now)
    club = Club.objects.create(name=name, created_at=made)
    return club.members.create(player=player, role="leader", joined_at=made)


def check_may_lead(player: Player) -> None:
    if not player.user_id:
        raise Forbidden("Only a player with an account can lead a club.")
    if player.memberships.filter(role="leader").count() >= MOST_CLUBS_LED:
        raise BadRequest("One account can lead at most %(most)s clubs.", most=MOST_CLUBS_LED)


@atomic
def rename_club(club_id: str, asking: Player, name: str) -> None:
    club = lock_as_leader(club_id, asking).club
    club.name = clean_name(name, LONGEST_CLUB_NAME)
    club.save(update_fields=["name"])


@atomic
def renew_link(club_id: str, asking: Player) -> None:
    """Give the club a new joining link, which ends the old one."""
    club = lock_as_leader(club_id, asking).club
    tombstones.record("club_link", [club.join_code])
    club.join_code = new_id()
    club.save(update_fields=["join_code"])
