"""A club's link and cards as ways into a private site."""

from games.access import insiders
from games.engine.refusals import Forbidden
from games.models import Club, Player


def brings_people_in(club: Club) -> bool:
    leaders = club.members.filter(role="leader").select_related("player")
    return any(insiders.may_bring_people_in(leader.player) for leader in leaders)


def admit(player: Player, club: Club) -> None:
    """Let a player in by the club's link or card, unless they are inside already."""
    if insiders.is_inside(player):
        return
    if not brings_people_in(club):
        raise Forbidden("This site is private, and this club may not bring people in.")
    insiders.let_in(player)
