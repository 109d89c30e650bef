"""Taking a member out of a club."""

from games.clubs.actions.league_matches import call_off_struck_matches
from games.clubs.actions.shutting_out import shut_out
from games.models import Member


def remove_member(member: Member, now: float) -> None:
    """Take a member out of a locked club. Every way of leaving comes through here."""
    member.delete()
    call_off_struck_matches(member.club, now)
    shut_out(member.player, member.club_id, now)
