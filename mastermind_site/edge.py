"""ASGI wrappers that run before Django, to find the real client and to limit a body's size."""

from collections import deque
from ipaddress import IPv6Address, ip_address
from typing import Any

from django.conf import settings
from pydantic_core import to_json

from games.access import wire
from games.engine.refusals import TooLarge
from mastermind_site import proxies

TOO_LARGE = to_json({"error": wire.error(TooLarge(wire.TOO_LARGE))})
_NUL_IN_COOKIE = b"\\000"
# A proxy with its own password forwards these Authorization schemes, which are not for us.
_PROXY_SCHEMES = (b"basic ", b"digest ", b"negotiate ", b"ntlm ")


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
    proxies.check(scope, peer, _is_trusted(peer))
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
