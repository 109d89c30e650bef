"""Identifying the caller: a browser by its session, and a program by its token."""

import hashlib

from django.contrib import auth
from django.contrib.auth.models import User
from django.http import HttpRequest

from games.access import card_sessions, limits, players
from games.access.players import player_for
from games.engine.refusals import Unauthenticated
from games.models import Player, Token
from games.runtime import clock
from games.store import locks

GUEST_KEY = "guest"
_MONTH = 30 * 24 * 60 * 60

EARLIER_GUESTS_KEY = "earlier_guests"


def player_of(request: HttpRequest) -> Player | None:
    """Return the player of a browser's session: its account, or else its guest."""
    user = auth.get_user(request)
    if user.is_authenticated:
        return Player.objects.filter(user=user.pk).first()
    return guest_of(request)


def player_id_of(request: HttpRequest) -> str | None:
    player = player_of(request)
    return player.id if player else None


def guest_of(request: HttpRequest) -> Player | None:
    guest_id = request.session.get(GUEST_KEY)
    # A deleted guest is still found if banned, so that deletion does not lift a ban.
    guests = Player.objects.filter(user=None, merged_into=None).exclude(erased=True, banned=False)
    if not guest_id:
        return None
    # A session follows its guest into another guest, but entering an account takes its password.
    guest = guests.filter(id=guest_id).first() or guests.filter(former_guests=guest_id).first()
    if guest and guest.has_card and not card_sessions.goes_on(request, guest, clock.now()):
        return None
    return guest


def ensure_player(request: HttpRequest) -> Player:
    """Return the player of a browser that is about to act, creating a guest if it has none."""
    now = clock.now()
    player = player_of(request) or _new_player(request, now)
    if player.banned:
        raise locks.ban(player)
    players.note_language(player)
    # Writing to the session renews it, so a guest who keeps playing is never forgotten.
    if request.session.get("month") != now // _MONTH:
        request.session["month"] = now // _MONTH
    return player


def newcomer(request: HttpRequest) -> Player | None:
    """Return the player just created for this browser, which may not have its session yet."""
    browser = browser_of(request)
    return players.newcomer(browser, clock.now()) if browser else None


def browser_of(request: HttpRequest) -> str | None:
    """Return a digest of the CSRF cookie, which identifies a browser until it has a session."""
    secret = request.META.get("CSRF_COOKIE")
    return digest_of(secret) if secret else None


def _new_player(request: HttpRequest, now: float) -> Player:
    if isinstance(user := auth.get_user(request), User):
        return player_for(user, now)
    limits.spend("guests", limits.address_of(request))
    browser = browser_of(request)
    guest = players.guest_for(browser, now) if browser else players.create_guest(now)
    become_guest(request, guest)
    return guest


def become_guest(request: HttpRequest, guest: Player) -> None:
    request.session.cycle_key()
    request.session[GUEST_KEY] = guest.id


def bearer(authorization: str) -> Player:
    """Return the player whose token is in this Authorization header."""
    scheme, _, token = authorization.strip().partition(" ")
    valid = Token.objects.filter(digest=digest_of(token.strip()), player__banned=False)
    found = valid.select_related("player").first() if scheme.lower() == "bearer" else None
    if found is None:
        raise Unauthenticated("That token is not valid. Send it as: Authorization: Bearer TOKEN")
    found.player.through_program = found.program
    return found.player


def template_context(request: HttpRequest) -> dict[str, Player | None]:
    return {"player": player_of(request) if hasattr(request, "session") else None}


def earlier_guests(request: HttpRequest) -> list[str]:
    """Return the ids of this browser's earlier guests, so a party can keep out one it removed."""
    return list(request.session.get(EARLIER_GUESTS_KEY, ()))


def digest_of(token: str) -> str:
    # Tokens are 256 random bits, so a fast hash protects them as well as a slow one would.
    return hashlib.sha256(token.encode()).hexdigest()


def check_page(request: HttpRequest, shown: str | None) -> None:
    """Refuse the request if its page was rendered for another player, whose id is `shown`.

    A page that stayed open while its player was signed out must not act as somebody else.
    """
    if not shown:
        return
    player = player_of(request)
    if player and player.id == shown:
        return
    # A guest who has since signed in, in another tab, is still the same person.
    if player and shown.isalnum() and Player.objects.filter(id=shown, merged_into=player).exists():
        return
    raise Unauthenticated("You were signed out on this device, so that did not go through.")
