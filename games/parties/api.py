"""Hosting, joining and running parties."""

from typing import Annotated

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from ninja import Status
from pydantic import Field, TypeAdapter

from games import downloads as files
from games.access import limits, wire
from games.access.identity import earlier_guests
from games.engine import Rules
from games.engine.parties import PartyCommand, PartyOptions, PartyState, view
from games.engine.parties.commands import JoinParty, PlayAgain
from games.engine.parties.state import Codes, Names
from games.models import Player
from games.parties import limits as pins
from games.parties.actions import commands, host_phone
from games.parties.downloads import results
from games.runtime import clock
from games.web.bodies import BoardOptions, StrictBody, command_body
from games.web.callers import actor, known, reader_id
from games.web.errors import REFUSED
from games.web.openapi import Routes
from games.web.spreadsheets import CSV_ANSWER, Asked, separator_for

router = Routes("parties", tags=["parties"])

COMMAND: TypeAdapter[PartyCommand] = TypeAdapter(
    Annotated[PartyCommand, Field(discriminator="type")]
)
_STATE = {200: PartyState, **REFUSED}


class NewParty(BoardOptions):
    """`clock` is the seconds per round. With `auto`, a round starts 15 s after the last ends.

    A leader gives `club` to hold the party for that club's members, and may give it a `title`.
    """

    rounds: int = 5
    clock: int = 180
    codes: Codes = "own"
    names: Names = "typed"
    auto: bool = False
    club: str | None = None
    title: str = ""


class Pin(StrictBody):
    pin: str
    name: str | None = None


class HostPhone(StrictBody):
    number: str


@router.post("/parties", response={201: PartyState, **REFUSED})
def create_party(request: HttpRequest, body: NewParty = NewParty()) -> Status[PartyState]:  # noqa: B008
    """Host a party. Others join with its `pin`, or at /p/{id}."""
    rules = Rules(body.pegs, body.colours, body.rows, body.repeats)
    options = PartyOptions(rules, body.rounds, body.clock, body.codes, body.names, body.auto)
    player, now = actor(request), clock.now()
    _spend_party(request, player)
    party = commands.create(player.person, options, now, body.club, body.title)
    return Status(201, view(party, player.id, now))


@router.post("/parties/join", response=_STATE)
def join_party(request: HttpRequest, body: Pin) -> PartyState:
    """Enter the party that has this PIN, under `name` or else the caller's own."""
    player = actor(request)
    party_id = pins.party_with(request, body.pin, player.id)
    return _perform(request, party_id, player, JoinParty(body.name))


@router.get("/parties/{party_id}", response=_STATE)
def read_party(request: HttpRequest, party_id: str) -> PartyState:
    """Return the party as the caller may see it."""
    player, now = reader_id(request), clock.now()
    return view(commands.read(party_id, player, now), player, now)


@router.post(
    "/parties/{party_id}/commands", response=_STATE, openapi_extra=command_body(PartyCommand)
)
def send_party_command(request: HttpRequest, party_id: str) -> PartyState:
    """Carry out a command, and return the party's state once the command is stored."""
    player, command = actor(request), wire.parse(COMMAND, request.body)
    if isinstance(command, PlayAgain):
        _spend_party(request, player)
    return _perform(request, party_id, player, command)


@router.post("/parties/{party_id}/host-phone", response={204: None, **REFUSED})
def connect_host_phone(request: HttpRequest, party_id: str, body: HostPhone) -> Status[None]:
    """As the host, let the browser that shows this number at /p/{id}/host see who is stuck."""
    player = actor(request)
    limits.spend("commands", player.id)
    host_phone.connect(party_id, player.id, body.number)
    return Status(204, None)


@router.get(
    "/parties/{party_id}/results.csv", response={200: None, **REFUSED}, openapi_extra=CSV_ANSWER
)
def read_party_results(
    request: HttpRequest, party_id: str, separator: Asked = "comma"
) -> HttpResponseBase:
    """Give the host each entrant's rows, points and loss for every finished round, as CSV.

    `separator=semicolon` also writes decimal commas, and `auto` goes by the caller's language.
    """
    player = known(request)
    records = results(commands.read(party_id, player.id, clock.now()), player.id)
    limits.spend("exports", player.id)
    return files.download(records, "csv", f"party-{party_id}", separator_for(request, separator))


def _perform(
    request: HttpRequest, party_id: str, player: Player, command: PartyCommand
) -> PartyState:
    limits.spend("commands", player.id)
    now, earlier = clock.now(), earlier_guests(request)
    return view(commands.perform(party_id, player.person, command, now, earlier), player.id, now)


def _spend_party(request: HttpRequest, player: Player) -> None:
    limits.spend("parties", player.id)
    limits.spend("parties", limits.address_of(request))
