"""Posting to a push service, as RFC 8030 and RFC 8292 describe and as each service asks."""

import hmac
from base64 import urlsafe_b64encode
from email.utils import parseaddr
from threading import Lock
from typing import NamedTuple
from urllib.parse import urlsplit

from cachetools import LRUCache
from django.conf import settings
from django.utils.http import parse_http_date_safe
from pydantic_core import to_json

from games import models
from games.inbox.actions import push
from games.runtime import clock, database

HOUR = 60 * 60
# A push service has this many seconds to answer.
TIMEOUT = 10
# A token may last a day at most, and Apple allows a new one only once an hour.
TOKEN_LASTS, TOKEN_USED_FOR = 12 * HOUR, 6 * HOUR
# These statuses mean "too many messages". Microsoft's service uses 406.
THROTTLED = (406, 429)
# These are the default and the longest wait, in seconds, when a service throttles us.
USUAL_WAIT, LONGEST_WAIT = 60, 24 * HOUR
# Apple refuses a token with a missing or local contact, so a site without one sends this.
NO_CONTACT = "mailto:mastermind@example.com"

# This caches each service's token, with the time when it was signed.
_tokens: LRUCache[tuple[str, str, str], tuple[float, str]] = LRUCache(100)
_signing = Lock()


class Answer(NamedTuple):
    """`wait` is the seconds after which the service wants the message again, if it does."""

    status: int
    wait: float | None = None


def post(
    browser: models.PushSubscription, message: dict[str, str], kept_for: int, *, urgent: bool
) -> Answer:
    """Send a push, which the service keeps for `kept_for` seconds if the device is offline."""
    # These libraries are imported late: they take half a second, and many sites never push.
    from pywebpush import WebPusher
    from requests import RequestException, Session, TooManyRedirects

    origin = f"https://{urlsplit(browser.endpoint).netloc}"
    headers = {
        "Authorization": _authorization(push.key().private, origin, contact()),
        "Topic": _topic(browser, message["tag"]),
        # A phone that is dozing is woken only for high urgency.
        "Urgency": "high" if urgent else "normal",
        # Microsoft's service requires the cache policy to agree with the message's TTL.
        "X-WNS-Cache-Policy": "cache",
    }
    address = {
        "endpoint": browser.endpoint,
        "keys": {"p256dh": browser.p256dh, "auth": browser.auth},
    }
    database.release()
    try:
        with Session() as session:
            session.max_redirects = 0
            pusher = WebPusher(address, requests_session=session)
            answer = pusher.send(to_json(message), headers, ttl=kept_for, timeout=TIMEOUT)
    except TooManyRedirects:
        return Answer(410)
    except RequestException as error:
        # The original error would log the subscription's endpoint, which is a secret.
        raise OSError(f"the push service did not answer ({type(error).__name__})") from None
    status = answer.status_code
    return Answer(status, _wait(status, answer.headers.get("Retry-After", "").strip()))


def _authorization(private_key: str, origin: str, contact: str) -> str:
    from py_vapid import Vapid

    now, key = clock.now(), (private_key, origin, contact)
    with _signing:
        signed_at, token = _tokens.get(key, (0, ""))
        # If the clock has stepped back, the token's end may be too far ahead.
        if not signed_at <= now < signed_at + TOKEN_USED_FOR:
            claims = {"aud": origin, "sub": contact, "exp": int(now) + TOKEN_LASTS}
            token = Vapid.from_pem(private_key.encode()).sign(claims)["Authorization"]
            _tokens[key] = now, token
        return token


def _topic(browser: models.PushSubscription, tag: str) -> str:
    """Return the Topic header, by which a new message replaces an undelivered one.

    The service can read a topic, so it is a keyed hash and not the game's id. It is 32 characters
    of valid Base64, because Apple decodes it.
    """
    digest = hmac.digest(browser.auth.encode(), tag.encode(), "sha256")
    return urlsafe_b64encode(digest[:24]).decode()


def _wait(status: int, retry_after: str) -> float | None:
    if status not in THROTTLED and status < 500:
        return None
    if retry_after.isdecimal():
        seconds = float(retry_after)
    elif date := parse_http_date_safe(retry_after):
        seconds = date - clock.now()
    else:
        return USUAL_WAIT if status in THROTTLED else None
    return min(max(seconds, 1), LONGEST_WAIT)


def contact() -> str:
    """Return the site's contact for push services: its URL, its email or a placeholder."""
    site, sender = urlsplit(settings.PUBLIC_URL), parseaddr(settings.DEFAULT_FROM_EMAIL)[1]
    if site.scheme == "https" and _is_public(site.hostname or ""):
        return f"https://{site.hostname}"
    return f"mailto:{sender}" if _is_public(sender.partition("@")[2]) else NO_CONTACT


def _is_public(host: str) -> bool:
    name, _, ending = host.lower().rpartition(".")
    return bool(name) and ending[:1].isalpha() and ending not in ("localhost", "local")
