"""The site's public address, which is used in every link that is shared outside a page."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest

# Set by `serve` when it listens beyond this computer, such as "http://192.168.1.20:8000".
on_network = ""


def origin(request: HttpRequest | None = None) -> str:
    """Return the site's origin with no trailing slash, or "" if it is unknown with no request."""
    if settings.PUBLIC_URL or request is None:
        return str(settings.PUBLIC_URL or on_network)
    asked = f"{request.scheme}://{request.get_host()}"
    # Only loopback clients get the network address, since a container's is useless outside it.
    at_the_server = is_loopback(request.META.get("REMOTE_ADDR", ""))
    return on_network if on_network and at_the_server and is_local(asked) else asked


def link(request: HttpRequest | None, path: str) -> str:
    return origin(request) + path


def is_local(address: str) -> bool:
    """Return whether a link works on this computer only."""
    host = urlsplit(address).hostname or ""
    return host in ("0.0.0.0", "::") or is_loopback(host)


def is_loopback(host: str) -> bool:
    try:
        return host.lower() == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False
