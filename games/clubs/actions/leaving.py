"""Taking a member out of a club."""

from games.clubs.actions.league_matches import call_off_struck_matches
from games.clubs.actions.shutting_out import shut_out
from games.models import Member
from games.store import tombstones


def place_key(member: Member) -> str:
    """Return a key for this membership. A player who leaves and joins again gets a new key."""
    return f"{member.club_id}/{member.player_id}/{member.joined_at.timestamp():.3f}"


def remove_member(member: Member, now: float) -> None:
    """Take a member out of a locked club. Every way of leaving comes through here."""
    tombstones.record("club_place", [place_key(member)])
    member.delete()
    # They resign their league matches first, so that a loss still counts if they come back.
    shut_out(member.player, member.club_id, now)
    call_off_struck_matches(member.club, now)
