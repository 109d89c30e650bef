"""Identifying the caller of an API route."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest
from ninja.security import HttpBearer
from ninja.utils import check_csrf

from games.access import identity
from games.engine.refusals import Forbidden, Unauthenticated
from games.models import Player
from games.runtime.language import translated


class BearerToken(HttpBearer):
    """Refuses a wrong token on every route, and lets a caller with none go on."""

    def __call__(self, request: HttpRequest) -> Player | bool:
        header = request.headers.get("Authorization")
        if header is None:
            _refuse_stale_page(request)
            return True
        return self.authenticate(request, header)

    def authenticate(self, request: HttpRequest, token: str) -> Player:
        return identity.bearer(token)


def _refuse_stale_page(request: HttpRequest) -> None:
    try:
        identity.check_page(request, request.headers.get("X-Player"))
    except Unauthenticated as refusal:
        # The page's script redirects to the sign-in page, which shows this message.
        messages.warning(request, translated(refusal))
        raise


def reader(request: HttpRequest) -> Player | None:
    """Return the caller of a read, or None if unknown. A read never creates a guest."""
    return _token_holder(request) or identity.player_of(request)


def reader_id(request: HttpRequest) -> str | None:
    player = reader(request)
    return player.id if player else None


def known(request: HttpRequest) -> Player:
    player = reader(request)
    if player is None:
        raise Unauthenticated("Send a token: POST /api/v1/guests gives one.")
    return player


def actor(request: HttpRequest) -> Player:
    """Return the caller of a write, creating a guest for a browser that has no player."""
    if player := _token_holder(request):
        return player
    if "X-CSRFToken" not in request.headers:
        known(request)
    if check_csrf(request) is not None:
        if not _comes_from_this_site(request):
            raise Forbidden("This site is not set up for the address that you used. Tell its host.")
        raise Forbidden("The CSRF check failed. Allow cookies, reload the page and try again.")
    return identity.ensure_player(request)


def _comes_from_this_site(request: HttpRequest) -> bool:
    own = (None, settings.PUBLIC_URL, f"{request.scheme}://{request.get_host()}")
    return request.headers.get("Origin") in own


def _token_holder(request: HttpRequest) -> Player | None:
    holder = getattr(request, "auth", None)
    return holder if isinstance(holder, Player) else None
