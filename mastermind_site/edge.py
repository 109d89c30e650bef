"""What runs before Django: finding the client behind a proxy, and limiting a body's size."""

from collections import deque
from ipaddress import IPv6Address, ip_address
from typing import Any

from django.conf import settings
from pydantic_core import to_json

from games.access import wire
from games.engine.refusals import TooLarge
from games.runtime import problems

TOO_LARGE = to_json({"error": wire.error(TooLarge(wire.TOO_LARGE))})
_NUL_IN_COOKIE = b"\\000"
# A proxy with its own password forwards these Authorization schemes, which are not for us.
_PROXY_SCHEMES = (b"basic ", b"digest ", b"negotiate ", b"ntlm ")
_LONGEST_QUOTE = 100


def as_sent(scope: dict[str, Any]) -> Any:
    """Return the scope with the visitor's address and scheme in place of a trusted proxy's."""
    client = peer = _plain(scope["client"][0]) if scope.get("client") else None
    # This process sees only plain HTTP, so the public address tells whether browsers use HTTPS.
    secure = settings.PUBLIC_URL.startswith("https:")
    hops = _listed(scope, b"x-forwarded-for")
    if _is_trusted(client):
        if schemes := _listed(scope, b"x-forwarded-proto"):
            secure = schemes[-1].lower() in ("https", "wss")
        # Each proxy appends its client's address. Entries before an untrusted one could be forged.
        while hops and _is_trusted(client) and (hop := _plain(hops.pop())):
            client = hop
    scope = scope | {
        "client": (client, 0) if client else None,
        "scheme": ("http" if scope["type"] == "http" else "ws") + "s" * secure,
        "headers": [header for header in scope["headers"] if _is_for_us(*header)],
    }
    _check_proxy(scope, peer, _is_trusted(peer))
    return scope


def _is_for_us(name: bytes, value: bytes) -> bool:
    if name == b"authorization":
        return not value.lower().startswith(_PROXY_SCHEMES)
    # PostgreSQL cannot be asked for a session whose key holds a NUL.
    return name != b"cookie" or _NUL_IN_COOKIE not in value


def _listed(scope: dict[str, Any], header: bytes) -> list[str]:
    values = (value.decode("latin-1") for name, value in scope["headers"] if name == header)
    return [item.strip() for value in values for item in value.split(",")]


def _plain(text: str) -> str | None:
    try:
        address = ip_address(text.partition("%")[0])
    except ValueError:
        return None
    return str((isinstance(address, IPv6Address) and address.ipv4_mapped) or address)


def _is_trusted(client: str | None) -> bool:
    return bool(client) and any(ip_address(str(client)) in net for net in settings.TRUSTED_PROXIES)


def with_bounded_bodies(application: Any) -> Any:
    """Wrap an application to refuse large bodies, which Django would first copy to the disk."""

    async def bounded(scope: Any, receive: Any, send: Any) -> None:
        messages: deque[dict[str, Any]] = deque()
        size, declared = 0, int(dict(scope["headers"]).get(b"content-length", 0))
        while max(size, declared) <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            if messages and not messages[-1].get("more_body"):
                break
            messages.append(await receive())
            size += len(messages[-1].get("body", b""))
        else:
            headers = [(b"content-type", b"application/json")]
            await send({"type": "http.response.start", "status": 413, "headers": headers})
            await send({"type": "http.response.body", "body": TOO_LARGE})
            return

        async def replay() -> Any:
            return messages.popleft() if messages else await receive()

        await application(scope, replay, send)

    return bounded


def _check_proxy(scope: dict[str, Any], peer: str | None, is_trusted: bool) -> None:
    """Note any sign of a misconfigured proxy. Headers can be forged, so the advice is tentative."""
    headers = {name.decode("latin-1"): text.decode("latin-1") for name, text in scope["headers"]}
    origin, host = headers.get("origin", ""), headers.get("host", "")
    if "x-forwarded-for" in headers and not is_trusted:
        _note(
            "untrusted",
            f"Requests are forwarded by {peer}, so its visitors share one address's limits. "
            "If that is your proxy, name it in MASTERMIND_TRUSTED_PROXIES.",
        )
    if "x-forwarded-for" not in headers and is_trusted and origin == (settings.PUBLIC_URL or None):
        _note(
            "no address",
            "The proxy does not say who is visiting, so everyone shares one address's limits. "
            "Have it send X-Forwarded-For.",
        )
    if scope["type"] != "http":
        return
    if "sec-websocket-key" in headers:
        _note(
            "no sockets",
            "WebSockets arrive as plain requests, so their games are slow to update. "
            "Have the proxy pass on the Upgrade and Connection headers, over HTTP/1.1.",
        )
    arrived_at = f"{scope['scheme']}://{host}"
    own_page = headers.get("sec-fetch-site", "same-origin") == "same-origin"
    if own_page and origin.startswith("http") and origin not in (arrived_at, settings.PUBLIC_URL):
        origin, arrived_at = origin[:_LONGEST_QUOTE], arrived_at[:_LONGEST_QUOTE]
        _note(
            "address",
            f"A browser at {origin} was refused, since its request arrived for {arrived_at}. "
            "If the first is this site's address, give it with --url or MASTERMIND_URL.",
        )


def _note(cause: str, advice: str) -> None:
    problems.note(problems.PROXY, advice, cause)
