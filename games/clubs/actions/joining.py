"""Joining a club by its link."""

from games.clubs.actions.entering import admit
from games.clubs.actions.locking import lock_club
from games.clubs.queries.members import club_with_code, places_of
from games.engine.names import name_key
from games.engine.refusals import BadRequest, Forbidden
from games.models import Club, Member, Player
from games.runtime.clock import as_datetime
from games.runtime.transactions import atomic
from games.store import locks

MOST_MEMBERS = 200


@atomic
def join(code: str, asking: Player, now: float) -> Member:
    """Make the player a member of the club that has this code, unless they are one already."""
    player = locks.lock_actor(asking.id)
    lock_club(club_with_code(code).id)
    # The link may have been renewed while this waited for the lock.
    club = club_with_code(code)
    admit(player, club)
    if member := places_of(player).filter(club=club).first():
        return member
    if player.has_card:
        raise Forbidden("Your card is for one club, so you cannot join another.")
    check_room(club, 1)
    return club.members.create(player=player, joined_at=as_datetime(now))


def check_name_is_free(club: Club, name: str) -> None:
    taken = club.members.values_list("player__name", flat=True)
    if name_key(name) in map(name_key, taken):
        raise BadRequest(
            "A member already has this name. If that is you, use the device that you joined on. "
            "If not, add your last name."
        )


def check_room(club: Club, newcomers: int) -> None:
    room = MOST_MEMBERS - club.members.count()
    if room <= 0:
        raise BadRequest("This club is full. It has %(most)s members.", most=MOST_MEMBERS)
    if newcomers > room:
        raise BadRequest(
            "A club has at most %(most)s members, so this one has room for only %(room)s more.",
            most=MOST_MEMBERS,
            room=room,
        )
