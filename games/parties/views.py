"""Pages to host, join and list parties, and a party's big screen, phone page and entry form."""

from dataclasses import asdict

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.views.decorators.http import require_safe

from games.access import entry_links
from games.access.identity import browser_of, earlier_guests, player_id_of, player_of
from games.engine import PRESETS, Rules
from games.engine.parties import PartyState, view
from games.engine.parties.entering import has_removed
from games.engine.parties.state import LONGEST_TITLE, MOST_ENTRANTS, MOST_ROUNDS
from games.engine.parties.teaching import who_is_stuck
from games.engine.refusals import NotFound, RateLimited
from games.models import Club, Player
from games.parties import limits
from games.parties.actions import commands, host_phone
from games.parties.queries import is_host_phone, listed_for
from games.runtime import clock, public_address
from games.runtime.language import translated
from games.web.labels import PRESET_NAMES, board_name, duration
from games.web.pages import uncached_get
from games.web.paging import page_number
from games.web.qr_codes import qr_code_of

CLOCK_SECONDS = (30, 60, 120, 180, 300, 600)
PARTIES_A_PAGE = 30
# The PIN and QR code add this to a party's address. `door=1` asks who is using a shared device.
ENTRY_QUERY = "?play=1&door=1"


@uncached_get
def new_party(request: HttpRequest) -> HttpResponse:
    context = {
        "presets": {
            key: {"label": _preset_label(key, rules), "rules": asdict(rules)}
            for key, rules in PRESETS.items()
        },
        "rounds": range(1, MOST_ROUNDS + 1),
        "clocks": {seconds: duration(seconds) for seconds in CLOCK_SECONDS},
        "most": MOST_ENTRANTS,
        "club": _club_asked_for(request),
        "longest_title": LONGEST_TITLE,
    }
    return render(request, "parties/new.html", context)


def _club_asked_for(request: HttpRequest) -> Club | None:
    if not (club_id := request.GET.get("club")):
        return None
    commands.check_may_host_for(club_id, player_id_of(request))
    return Club.objects.get(id=club_id)


@uncached_get
def join(request: HttpRequest) -> HttpResponse:
    """Show the PIN form, or redirect a right PIN to the party's page."""
    pin = request.GET.get("pin", "").strip()
    if not pin:
        return render(request, "parties/join.html")
    try:
        party_id = limits.party_with(request, pin, player_id_of(request))
        return redirect(reverse("party", args=[party_id]) + ENTRY_QUERY)
    except (NotFound, RateLimited) as refusal:
        context = {"pin": pin[:40], "trouble": translated(refusal)}
        status = 404 if isinstance(refusal, NotFound) else 429
        return render(request, "parties/join.html", context, status=status)


@uncached_get
def party_page(request: HttpRequest, party_id: str) -> HttpResponse:
    player = player_of(request)
    party = _state(party_id, player)
    host_plays = party["options"]["auto"] and "play" in request.GET
    hosts = party["hosting"] and not host_plays
    if hosts or "watch" in request.GET or (party["status"] == "finished" and not party["you"]):
        address = public_address.link(request, reverse("join"))
        data = {
            "party": party,
            "address": address,
            "hostAddress": _host_address(request, party["id"]),
            "local": public_address.is_local(address),
            "admits": bool(entry_links.code_for_party(party_id, player, clock.now())),
        }
        return render(request, "parties/screen.html", {"data": data})
    guest = player if player and not player.user_id and not party["hosting"] else None
    asks_who = guest and "door" in request.GET and party["status"] != "finished"
    if party["you"] and player and not asks_who:
        visit = {
            "player": player.id,
            "account": player.user_id is not None,
            "guest": bool(guest),
        }
        return render(request, "parties/phone.html", {"data": {"party": party, **visit}})
    return _entry_page(request, party)


def _entry_page(request: HttpRequest, party: PartyState) -> HttpResponse:
    earlier = earlier_guests(request)
    removed = party["removed"]
    if earlier and not party["you"]:
        whole = commands.read(party["id"], player_id_of(request), clock.now())
        removed |= has_removed(whole, earlier)
    context = {"party": party, "full": party["entrants"] >= MOST_ENTRANTS, "removed": removed}
    return render(request, "parties/enter.html", context)


@uncached_get
def qr_code(request: HttpRequest, party_id: str) -> HttpResponse:
    page = reverse("party", args=[_state(party_id, player_of(request))["id"]])
    if code := entry_links.code_for_party(party_id, player_of(request), clock.now()):
        return qr_code_of(public_address.link(request, entry_links.path_of(code)))
    return qr_code_of(public_address.link(request, page + ENTRY_QUERY))


@uncached_get
def host_page(request: HttpRequest, party_id: str) -> HttpResponse:
    """Show the host who is stuck. Show any other browser a number for the host to type in."""
    player, now = player_id_of(request), clock.now()
    party = commands.read(party_id, player, now)
    # The CSRF cookie identifies the browser, and a first visit has none until this call.
    get_token(request)
    number = host_phone.number_of(browser_of(request) or "")
    is_host = player == party.host or is_host_phone(party, number)
    if is_host and party.next_party:
        return redirect("party-host", party.next_party)
    stuck = who_is_stuck(party, now) if is_host else None
    context = {"party": view(party, None, now), "stuck": stuck, "number": number}
    return render(request, "parties/host.html", context)


@require_safe
def host_qr_code(request: HttpRequest, party_id: str) -> HttpResponse:
    return qr_code_of(_host_address(request, _state(party_id, player_of(request))["id"]))


def _host_address(request: HttpRequest, party_id: str) -> str:
    return public_address.link(request, reverse("party-host", args=[party_id]))


@uncached_get
def own_parties(request: HttpRequest) -> HttpResponse:
    player, page = player_of(request), page_number(request)
    listed = listed_for(player, page, PARTIES_A_PAGE) if player else None
    return render(request, "parties/parties.html", {"parties": listed})


def _preset_label(key: str, rules: Rules) -> str:
    board = board_name(rules)
    return board if rules.uses_digits else f"{PRESET_NAMES[key]} · {board}"


def _state(party_id: str, player: Player | None) -> PartyState:
    viewer, now = player.id if player else None, clock.now()
    return view(commands.read(party_id, viewer, now), viewer, now)


urlpatterns = [
    path("parties", own_parties, name="parties"),
    path("parties/new", new_party, name="new_party"),
    path("join", join, name="join"),
    path("p/<str:party_id>", party_page, name="party"),
    path("p/<str:party_id>/qr.svg", qr_code, name="party-qr"),
    path("p/<str:party_id>/host", host_page, name="party-host"),
    path("p/<str:party_id>/host/qr.svg", host_qr_code, name="party-host-qr"),
]
