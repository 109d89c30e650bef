"""API routes to become a guest, to read or change one's name, and to start as a new guest."""

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest
from ninja import Status
from typing_extensions import TypedDict

from games.access import entry_links, limits, names, players
from games.accounts.actions import browsers
from games.accounts.actions.tokens import issue_token
from games.accounts.queries import has_games
from games.engine.refusals import Unauthenticated
from games.models import Player
from games.parties.queries import known_as
from games.runtime import clock
from games.web.bodies import StrictBody
from games.web.callers import actor, known, reader
from games.web.errors import REFUSED
from games.web.openapi import Routes

router = Routes("players", tags=["players"])


class PlayerView(TypedDict):
    id: str
    name: str


class Me(TypedDict):
    player: PlayerView


class Guest(Me):
    token: str


class PresentGuest(TypedDict):
    """`name` is the one last given, in a party or on the site. `chosen` is false if none was."""

    name: str
    chosen: bool
    has_games: bool


class NewGuest(StrictBody):
    name: str | None = None
    entry: str | None = None
    program: bool = False


class NewName(StrictBody):
    name: str


def _me(player: Player) -> Me:
    return {"player": {"id": player.id, "name": player.name}}


@router.post("/guests", response={201: Guest, **REFUSED})
def create_guest(request: HttpRequest, body: NewGuest = NewGuest()) -> Status[Guest]:  # noqa: B008
    """Create a guest and return their token, which is never shown again.

    `program` declares that the token is a program's. On a private site, `entry` must be the code
    of an entry link.
    """
    if settings.PRIVATE and not body.entry:
        raise Unauthenticated("This site is private. Send the code of an entry link as entry.")
    limits.spend("guests", limits.address_of(request))
    now = clock.now()
    with transaction.atomic():
        if settings.PRIVATE and body.entry:
            # The link is checked before the name, whose refusal would tell an outsider who is here.
            entry_links.check(entry_links.find(body.entry), None, now)
        player = players.create_guest(now, body.name)
        if settings.PRIVATE and body.entry:
            entry_links.use(body.entry, player, now)
        return Status(201, {**_me(player), "token": issue_token(player, now, program=body.program)})


@router.get("/me", response={200: Me, **REFUSED})
def me(request: HttpRequest) -> Me:
    return _me(known(request))


@router.patch("/me", response={200: Me, **REFUSED})
def rename(request: HttpRequest, body: NewName) -> Me:
    # The name is checked first, so that a refused name does not create a guest.
    name = names.name_for(reader(request), body.name)
    player = actor(request)
    limits.spend("renames", player.id)
    names.rename(player, name, clock.now())
    return _me(player)


@router.get("/me/guest", response={200: PresentGuest, **REFUSED})
def present_guest(request: HttpRequest) -> PresentGuest:
    """Return the current guest's details, for a shared browser to show before it drops them."""
    player = known(request)
    name, chosen = known_as(player)
    return {"name": name, "chosen": chosen, "has_games": has_games(player)}


@router.post("/me/guest", response={204: None, **REFUSED})
def ensure_guest(request: HttpRequest) -> Status[None]:
    """Give this browser a guest, unless it has a player already."""
    actor(request)
    return Status(204, None)


@router.post("/me/new-guest", response={204: None, **REFUSED})
def start_as_new_guest(request: HttpRequest) -> Status[None]:
    """Make this browser forget its guest, unless they are banned. Its next action makes another."""
    browsers.forget_guest(request, actor(request))
    return Status(204, None)
