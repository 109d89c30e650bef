"""What becomes of a guest's league matches when the guest is merged into an account."""

from django.db.models import Q

from games.clubs.actions.league_matches import call_off_matches
from games.clubs.queries.leagues import matches_of, seen_by
from games.models import LeagueMatch, Player


def merge_matches(guest: Player, account: Player, now: float) -> None:
    """Give the guest's matches to the account, which keeps one match against each rival.

    If both played in a league that has ended, their matches there stay as they are.
    """
    of_both = guest.ended_leagues.filter(league__entrants__player=account).values("league")
    moving = matches_of(guest.id).exclude(league__in=of_both)
    own = matches_of(account.id).filter(league__in=moving.values("league"))
    by_rival = {(match.league_id, seen_by(account.id, match).rival): match for match in own}
    dropped = []
    for match in moving:
        rival = seen_by(guest.id, match).rival
        if rival == account.id:
            dropped.append(match.pk)
        elif double := by_rival.get((match.league_id, rival)):
            dropped.append(max(match, double, key=_lateness).pk)
    doubles = LeagueMatch.objects.filter(pk__in=dropped)
    call_off_matches(doubles, "left", now)
    doubles.delete()
    moving.filter(challenger=guest).update(challenger=account)
    moving.filter(rival=guest).update(rival=account)
    # A leader may not play a member with a card, so call off such matches where the account leads.
    with_card = Q(challenger__card_club__isnull=False) | Q(rival__card_club__isnull=False)
    led = account.memberships.filter(role="leader").values("club")
    call_off_matches(matches_of(account.id).filter(with_card, league__club__in=led), "left", now)


def _lateness(match: LeagueMatch) -> tuple[bool, bool, int]:
    """Sort duplicate matches so that the one to keep is first: decided, then open, then oldest."""
    return not match.outcome, not match.is_open, match.pk
