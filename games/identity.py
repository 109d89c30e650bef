"""Who is asking: a browser by its session, a program by its token."""

from django.contrib import auth
from django.http import HttpRequest

from games import clock, limits
from games.actions import players
from games.engine.refusals import Forbidden, Unauthenticated
from games.models import Player
from games.queries.credentials import player_with_token

GUEST_KEY = "guest"
_MONTH = 30 * 24 * 60 * 60


def player_of(request: HttpRequest) -> Player | None:
    """The player of a browser's session: its account, or else its guest."""
    user = auth.get_user(request)
    if user.is_authenticated and (own := Player.objects.filter(user=user.pk).first()):
        return own
    guest = request.session.get(GUEST_KEY)
    return Player.objects.filter(id=guest, user=None).first() if guest else None


def ensure_player(request: HttpRequest) -> Player:
    """The player of a browser that is about to act. A first action makes a guest."""
    now = clock.now()
    player = player_of(request)
    if player is None:
        limits.spend("guests", limits.address_of(request))
        player = players.create_guest(now)
        request.session.cycle_key()
        request.session[GUEST_KEY] = player.id
    if player.banned:
        raise Forbidden("You have been banned from playing on this site.")
    # Writing to the session renews it, so a guest who keeps playing is never forgotten.
    if request.session.get("month") != now // _MONTH:
        request.session["month"] = now // _MONTH
    return player


def bearer(authorization: str) -> Player:
    """The player whom an Authorization header names."""
    scheme, _, token = authorization.strip().partition(" ")
    player = player_with_token(token.strip()) if scheme.lower() == "bearer" else None
    if player is None:
        raise Unauthenticated("That token is not valid. Send it as: Authorization: Bearer TOKEN")
    return player


def template_context(request: HttpRequest) -> dict[str, Player | None]:
    return {"player": player_of(request) if hasattr(request, "session") else None}
