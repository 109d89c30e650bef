"""Who belongs to which club, for the features that must keep a club's things from outsiders."""

from collections.abc import Collection

from django.db.models import Q, QuerySet

from games import models
from games.engine import Game
from games.engine.clubs import not_a_member, not_with_card
from games.engine.refusals import Forbidden


def _clubs(player: str | None) -> QuerySet[models.Member, str]:
    return models.Member.objects.filter(player=player or "").values_list("club", flat=True)


def clubs_of(player: str | None) -> set[str]:
    return set(_clubs(player)) if player else set()


def is_member(player: str | None, club: str) -> bool:
    return player is not None and _clubs(player).filter(club=club).exists()


def leads(player: str, club: str) -> bool:
    return _clubs(player).filter(club=club, role="leader").exists()


def may_see(player: str | None, club: str | None) -> bool:
    """Return whether the player may see something that belongs to this club, or to none."""
    return club is None or is_member(player, club)


def seen_by(player: str | None, column: str = "club") -> Q:
    """Return `may_see` as a filter, for rows whose club is in this column."""
    return Q(**{column: None}) | Q(**{f"{column}__in": _clubs(player)})


def share_a_club(player: str, other: str) -> bool:
    return _clubs(player).filter(club__in=_clubs(other)).exists()


def members_among(players: Collection[str], club: str) -> set[str]:
    members = models.Member.objects.filter(club=club, player__in=players)
    return set(members.values_list("player", flat=True))


def check_newcomers(old: Game | None, new: Game) -> None:
    """Refuse a change that seats or invites an outsider in a club's game.

    If the change makes it a club's game, everybody who is already there must be a member too.
    """
    # A party's games are skipped, because membership is checked when an entrant joins the party.
    if new.club is None or new.party:
        return
    seated, invited = {seat.person.id for seat in new.seats}, set(new.invited)
    if old and old.club:
        seated -= {seat.person.id for seat in old.seats}
        invited -= old.invited.keys()
    people = (seated | invited) - {seat.person.id for seat in new.seats if seat.person.bot}
    if people and people != members_among(people, new.club):
        raise not_with_card() if old and not old.club else not_a_member()


def check_no_card(player: models.Player) -> None:
    """Refuse a player who signs in with a club card. Call it before actions outside a club."""
    if player.has_card:
        raise Forbidden("You cannot do that with a club card. Ask your club’s leader for help.")
