"""Detecting a misconfigured reverse proxy from the requests that it forwards."""

from typing import Any

from django.conf import settings

from games.runtime import problems

_LONGEST_QUOTE = 100


def check(scope: dict[str, Any], peer: str | None, is_trusted: bool) -> None:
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
