"""What leaders do to members and to the whole club, and a member's own leaving."""

from games.accounts.actions.erasing import erase
from games.clubs.actions.clubs import check_may_lead, renew_link
from games.clubs.actions.league_matches import call_off_struck_matches
from games.clubs.actions.leaving import remove_member
from games.clubs.actions.locking import lock_as_leader, lock_as_member
from games.clubs.queries.members import member_in, other_leaders
from games.engine.refusals import Forbidden
from games.models import Member, Player
from games.models.club import ClubRole
from games.runtime.transactions import atomic


@atomic
def set_role(club_id: str, asking: Player, player_id: str, role: ClubRole, now: float) -> None:
    change_role(member_in(lock_as_leader(club_id, asking, player_id).club, player_id), role, now)


def change_role(member: Member, role: ClubRole, now: float) -> None:
    """Change a member's role. The caller must hold the club's lock."""
    if member.role == role:
        return
    if role == "leader":
        check_may_lead(member.player)
    else:
        _check_not_last_leader(member)
    member.role = role
    member.save(update_fields=["role"])
    call_off_struck_matches(member.club, now)


def _check_not_last_leader(member: Member) -> None:
    if member.leads and not other_leaders(member).exists():
        raise Forbidden("A club needs a leader. Name another one first, or delete the club.")


@atomic
def leave(club_id: str, asking: Player, now: float) -> None:
    member = lock_as_member(club_id, asking)
    if member.player.has_card:
        raise Forbidden("You have a card, so ask a leader to take you out of the club.")
    _check_not_last_leader(member)
    remove_member(member, now)


@atomic
def remove(club_id: str, asking: Player, player_id: str, now: float) -> None:
    """Remove a member. A member with a card cannot exist outside the club, and so is erased."""
    if player_id == asking.id:
        leave(club_id, asking, now)
    else:
        _put_out(member_in(lock_as_leader(club_id, asking, player_id).club, player_id), now)


def _put_out(member: Member, now: float) -> None:
    if member.player.has_card:
        erase(member.player, now)
    else:
        remove_member(member, now)


def delete_club(club_id: str, asking: Player, now: float) -> None:
    """Delete a club, and erase its card members.

    Each member has a transaction of their own, so that a large club holds up nobody's guess.
    """
    renew_link(club_id, asking)
    others = Member.objects.filter(club=club_id).exclude(player=asking)
    for player_id in list(others.values_list("player", flat=True)):
        _put_out_if_there(club_id, asking, player_id, now)
    _delete_rest(club_id, asking, now)


@atomic
def _put_out_if_there(club_id: str, asking: Player, player_id: str, now: float) -> None:
    for member in lock_as_leader(club_id, asking, player_id).club.members.filter(player=player_id):
        _put_out(member, now)


@atomic
def _delete_rest(club_id: str, asking: Player, now: float) -> None:
    leader = lock_as_leader(club_id, asking)
    club = leader.club
    for member in club.members.exclude(pk=leader.pk):
        _put_out(member, now)
    # A banned card member has left the club without being erased.
    for player in club.card_players.filter(erased=False):
        erase(player, now)
    remove_member(leader, now)
    club.delete()
