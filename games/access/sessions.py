"""The session cookie, which is a guest's only credential.

Browsers send a host's cookies to all of its ports, so each site names its cookie `sessionid_<tag>`
(see `store.site`). Cookies that hold no identity are shared between ports. A session of this site
is also accepted under Django's usual name, `sessionid`. That cookie is never changed or deleted: it
may be another site's, or be needed after a restore.
"""

from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.middleware import SessionMiddleware
from django.http import HttpResponse
from django.utils.functional import SimpleLazyObject

from games.store import site


def cookie_name() -> str:
    return f"{settings.SESSION_COOKIE_NAME}_{site.tag()}"


def candidates(cookies: Mapping[str, str]) -> dict[str, str]:
    """Return the cookies that may hold a session of this site, without using the database."""
    prefix = settings.SESSION_COOKIE_NAME
    return {name: value for name, value in cookies.items() if name.startswith(prefix)}


def session_in(cookies: Mapping[str, str]) -> SessionStore:
    """Return the stored session that these cookies name, or else an empty one with no key."""
    if candidates(cookies):
        for name in (cookie_name(), settings.SESSION_COOKIE_NAME):
            session = SessionStore(cookies.get(name))
            # Reading a session loads it, and drops its key if it is unknown or has expired.
            session.keys()
            if session.session_key:
                return session
    return SessionStore()


class Middleware(SessionMiddleware):
    """Django's middleware saves the session. This decides which cookie is read and written."""

    def process_request(self, request: Any) -> None:
        def open_session() -> SessionStore:
            session = session_in(request.COOKIES)
            request.came_with_session = session.session_key is not None
            return session

        # The session is lazy because /healthz must answer even when the database is down.
        request.session = SimpleLazyObject(open_session)

    def process_response(self, request: Any, response: HttpResponse) -> HttpResponse:
        if not hasattr(request, "came_with_session"):
            return response
        super().process_response(request, response)
        renewed = response.cookies.pop(settings.SESSION_COOKIE_NAME, None)
        key = request.session.session_key
        if key and (renewed or key != request.COOKIES.get(cookie_name())):
            response.set_cookie(
                cookie_name(),
                key,
                max_age=request.session.get_expiry_age(),
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        elif not key and request.came_with_session:
            # Only a session that just ended loses its cookie. Undoing a restore may revive others.
            response.delete_cookie(cookie_name(), samesite="Lax")
        return response
