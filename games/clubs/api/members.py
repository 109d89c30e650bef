"""Making and joining clubs, and managing their members."""

from typing import cast

from django.http import HttpRequest
from ninja import Status
from typing_extensions import TypedDict

from games.access import limits
from games.clubs.actions import cards, clubs, joining, members
from games.clubs.queries.members import members_of, membership
from games.models import Member
from games.models.club import ClubRole
from games.runtime import clock
from games.web.bodies import StrictBody
from games.web.callers import actor, reader
from games.web.errors import REFUSED
from games.web.openapi import Routes

router = Routes("clubs", tags=["clubs"])


class ClubMember(TypedDict):
    player: str
    name: str
    role: ClubRole


class ClubState(TypedDict):
    """`role` is the caller's. `join_code` is null except for leaders."""

    id: str
    name: str
    role: ClubRole
    join_code: str | None
    members: list[ClubMember]


class MemberCard(TypedDict):
    player: str
    name: str
    card: str


class MemberCards(TypedDict):
    members: list[MemberCard]


class ClubName(StrictBody):
    name: str


class JoinCode(StrictBody):
    code: str


class MemberNames(StrictBody):
    names: list[str]


_CLUB = {200: ClubState, **REFUSED}


@router.post("/clubs", response={201: ClubState, **REFUSED})
def create_club(request: HttpRequest, body: ClubName) -> Status[ClubState]:
    """Make a club, and lead it. This needs an account."""
    player = actor(request)
    limits.spend("clubs", player.id)
    return Status(201, _state(clubs.create_club(player, body.name, clock.now())))


@router.post("/clubs/join", response=_CLUB)
def join_club(request: HttpRequest, body: JoinCode) -> ClubState:
    """Join the club whose `join_code` this is. Joining again changes nothing."""
    player = actor(request)
    limits.spend("clubs", player.id)
    return _state(joining.join(body.code, player, clock.now()))


@router.get("/clubs/{club_id}", response=_CLUB)
def read_club(request: HttpRequest, club_id: str) -> ClubState:
    """Return a club to one of its members."""
    return _state(membership(club_id, reader(request)))


@router.post("/clubs/{club_id}/members", response={201: MemberCards, **REFUSED})
def add_club_members(request: HttpRequest, club_id: str, body: MemberNames) -> Status[MemberCards]:
    """Make a member with a card for each name. A card's code is shown only in this answer."""
    player = actor(request)
    limits.spend("club_lists", player.id)
    made = cards.add_members(club_id, player, body.names, clock.now())
    return Status(201, MemberCards(members=[_card(card) for card in made]))


@router.delete("/clubs/{club_id}/members/{player_id}", response={204: None, **REFUSED})
def remove_club_member(request: HttpRequest, club_id: str, player_id: str) -> Status[None]:
    """Leave the club or, as a leader, remove a member. A member who has a card is erased."""
    player = actor(request)
    limits.spend("clubs", player.id)
    members.remove(club_id, player, player_id, clock.now())
    return Status(204, None)


def _card(card: cards.Card) -> MemberCard:
    return {"player": card.player.id, "name": card.player.name, "card": card.code}


def _state(viewer: Member) -> ClubState:
    club = viewer.club
    return {
        "id": club.id,
        "name": club.name,
        "role": cast(ClubRole, viewer.role),
        "join_code": club.join_code if viewer.leads else None,
        "members": [
            {"player": each.player_id, "name": each.player.name, "role": cast(ClubRole, each.role)}
            for each in members_of(club)
        ],
    }
