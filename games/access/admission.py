"""Who is on the other end of a socket, and whether they may connect."""

from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest, parse_cookie
from django.http.request import split_domain_port, validate_host

from games.access import identity, sessions
from games.engine import Person


class Credentials(NamedTuple):
    authorization: str | None = None
    cookies: tuple[tuple[str, str], ...] = ()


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
    request = HttpRequest()
    request.session = sessions.session_in(dict(credentials.cookies))
    player = identity.player_of(request)
    return player.person if player and not player.banned else None


def is_own_origin(headers: dict[str, str]) -> bool:
    """Check the Origin header. Channels' validator ignores ports, and refuses a missing Origin."""
    origin, host = headers.get("origin"), headers.get("host", "")
    if origin is None or origin in settings.CSRF_TRUSTED_ORIGINS:
        return True
    known_host = validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
    return known_host and origin.lower() in (f"http://{host.lower()}", f"https://{host.lower()}")
