"""Who belongs to which club. To everybody else, a club does not exist."""

from django.db.models import QuerySet

from games.engine.names import name_key
from games.engine.refusals import Forbidden, NotFound
from games.models import Club, Member, Player


def no_such_club() -> NotFound:
    return NotFound("There is no such club.")


def membership(club_id: str, viewer: Player | None) -> Member:
    """Return the viewer's membership of the club, with its `club` and `player` loaded."""
    member = places_of(viewer).filter(club=club_id).first()
    if member is None:
        raise no_such_club()
    return member


def leadership(club_id: str, viewer: Player | None) -> Member:
    """Return the viewer's membership of the club, and refuse a member who does not lead it."""
    member = membership(club_id, viewer)
    if not member.leads:
        raise Forbidden("Only a leader of the club can do that.")
    return member


def places_of(player: Player | None) -> QuerySet[Member]:
    """Return the player's memberships, oldest first. A banned player has none."""
    if player is None:
        return Member.objects.none()
    places = Member.objects.filter(player=player, player__banned=False)
    return places.select_related("club", "player").order_by("joined_at", "pk")


def members_of(club: Club) -> list[Member]:
    """Return the club's members by name, each with its `player` loaded."""
    members = club.members.select_related("player").order_by("pk")
    return sorted(members, key=lambda member: name_key(member.player.name))


def member_in(club: Club, player_id: str) -> Member:
    member = club.members.select_related("player").filter(player=player_id).first()
    if member is None:
        raise NotFound("That player is not in the club.")
    return member


def club_with_code(code: str) -> Club:
    """Return the club that a joining link leads to."""
    code = code.strip().lower()
    club = Club.objects.filter(join_code=code).first() if code.isalnum() else None
    if club is None:
        raise NotFound("That link no longer leads to a club. Ask a leader for the new one.")
    return club


def other_leaders(member: Member) -> QuerySet[Member]:
    return Member.objects.filter(club=member.club_id, role="leader").exclude(pk=member.pk)
