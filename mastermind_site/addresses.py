"""Finding this machine's names and addresses, without any network request."""

import re
import socket
from ipaddress import ip_address

import ifaddr

from games.runtime.public_address import is_loopback

EVERYWHERE = ("0.0.0.0", "::")
# These adapters belong to containers, virtual machines and VPNs, which a phone cannot reach.
_VIRTUAL = re.compile(r"docker|br-|bridge|veth|virbr|vbox|vmnet|u?tun|wg|tailscale|.*virtual", re.I)


def in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def for_other_devices(host: str) -> list[str]:
    """Return the addresses at which other devices reach a server on `host`, likeliest first."""
    if host not in EVERYWHERE:
        return [] if is_loopback(host) else [in_url(host)]
    adapters = sorted(ifaddr.get_adapters(), key=lambda each: bool(_VIRTUAL.match(each.nice_name)))
    listed = (ip.ip for adapter in adapters for ip in adapter.ips)
    # ifaddr gives an IPv6 address as a tuple.
    own = (ip_address(ip if isinstance(ip, str) else ip[0]) for ip in listed)
    reachable = (ip for ip in own if not ip.is_loopback and not ip.is_link_local)
    return [in_url(str(ip)) for ip in reachable if ip.version == 4 or host == "::"]


def answers_to(host: str) -> list[str]:
    """Return the host names that browsers may use for a server that listens on `host`."""
    name = socket.gethostname().lower()
    return [in_url(host), name, f"{name.partition('.')[0]}.local", *for_other_devices(host)]
