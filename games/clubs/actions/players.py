"""What becomes of a player's clubs when they are banned, erased or merged into an account."""

from collections.abc import Collection

from games.clubs.actions.clubs import MOST_CLUBS_LED
from games.clubs.actions.league_players import merge_matches
from games.clubs.actions.leaving import remove_member
from games.clubs.actions.tasks import keep_better_work
from games.models import Club, Member, Player
from games.store import locks


def lock_clubs_of(players: Collection[Player]) -> None:
    places = [place.club_id for player in players for place in player.memberships.all()]
    if places:
        locks.lock_rows(Club.objects.filter(id__in=places))


def leave_all(player: Player, now: float) -> None:
    for member in player.memberships.select_related("club", "player"):
        take_out(member, now)


def leave_unless_ban_ends(player: Player, now: float) -> None:
    """Remove a permanently banned player from their clubs. A timed ban only suspends them."""
    if player.banned_until is None:
        leave_all(player, now)


def take_out(member: Member, now: float) -> None:
    """Remove a member, even the last leader, and if need be find the club a new leader."""
    remove_member(member, now)
    club = member.club
    # A leader can sign in as any member with a card, so in such a club only staff name a new one.
    holders = club.card_players.filter(erased=False).exclude(id=member.player_id, banned=False)
    if not club.members.filter(role="leader").exists() and not holders.exists():
        _go_on_without_leader(club)


def _go_on_without_leader(club: Club) -> None:
    """Pass the lead to the account that has been in the club longest, or delete an empty club."""
    if not club.members.exists():
        club.delete()
        return
    for heir in club.members.filter(player__user__isnull=False).order_by("joined_at", "pk"):
        if heir.player.memberships.filter(role="leader").count() < MOST_CLUBS_LED:
            club.members.filter(pk=heir.pk).update(role="leader")
            return


def prepare_merge(guest: Player, account: Player, now: float) -> None:
    merge_matches(guest, account, now)
    keep_better_work(guest, account, now)


def drop_doubled_places(guest: Player, account: Player, now: float) -> None:
    """Delete the guest's remaining memberships, which duplicate those of the account."""
    guest.memberships.all().delete()
