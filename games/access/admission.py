"""Who is on the other end of a socket, and whether they may connect."""

from typing import Any, NamedTuple

from django.conf import settings
from django.http import HttpRequest, parse_cookie
from django.http.request import split_domain_port, validate_host

from games.access import identity, insiders, sessions
from games.engine import Person
from games.engine.refusals import Unauthenticated


class Credentials(NamedTuple):
    authorization: str | None = None
    cookies: tuple[tuple[str, str], ...] = ()


def headers_of(scope: Any) -> dict[str, str]:
    return {name.decode("latin-1"): text.decode("latin-1") for name, text in scope["headers"]}


def credentials_in(headers: dict[str, str]) -> Credentials:
    cookies = sessions.candidates(parse_cookie(headers.get("cookie", "")))
    return Credentials(headers.get("authorization"), tuple(cookies.items()))


def visitor_in(headers: dict[str, str]) -> str | None:
    """Return a token or cookie that all sockets of one browser or program share, if any."""
    cookies = parse_cookie(headers.get("cookie", ""))
    names = (settings.CSRF_COOKIE_NAME, *sessions.candidates(cookies))
    return headers.get("authorization") or next(filter(None, map(cookies.get, names)), None)


def identify(credentials: Credentials) -> Person | None:
    """Return the player, or None for an anonymous visitor. A wrong token raises Unauthenticated."""
    if credentials.authorization is not None:
        return identity.bearer(credentials.authorization).person
    player = identity.player_of(_request_with(credentials))
    return player.person if player and not player.banned else None


def at_gate(credentials: Credentials) -> tuple[bool, str | None]:
    """Return whether these credentials may use a private site, and their player's id, if any."""
    if credentials.authorization is None:
        request = _request_with(credentials)
        return insiders.browser_is_inside(request), identity.player_id_of(request)
    try:
        player = identity.bearer(credentials.authorization)
    except Unauthenticated:
        return False, None
    return insiders.is_inside(player), player.id


def _request_with(credentials: Credentials) -> HttpRequest:
    request = HttpRequest()
    request.session = sessions.session_in(dict(credentials.cookies))
    return request


def is_own_origin(headers: dict[str, str]) -> bool:
    """Check the Origin header. Channels' validator ignores ports, and refuses a missing Origin."""
    origin, host = headers.get("origin"), headers.get("host", "")
    if origin is None or origin in settings.CSRF_TRUSTED_ORIGINS:
        return True
    known_host = validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
    return known_host and origin.lower() in (f"http://{host.lower()}", f"https://{host.lower()}")
