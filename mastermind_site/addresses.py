"""The names and addresses of this machine, found without asking any other."""

import socket
from ipaddress import ip_address

import ifaddr

EVERYWHERE = ("0.0.0.0", "::")


def in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def for_other_devices(host: str) -> list[str]:
    """Where a server that listens on `host` can be reached from elsewhere on the network."""
    if host not in EVERYWHERE:
        return []
    listed = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    # ifaddr gives an IPv6 address as a tuple.
    own = (ip_address(ip if isinstance(ip, str) else ip[0]) for ip in listed)
    reachable = (ip for ip in own if not ip.is_loopback and not ip.is_link_local)
    return [in_url(str(ip)) for ip in reachable if ip.version == 4 or host == "::"]


def answers_to(host: str) -> list[str]:
    """What browsers may call a server that listens on `host`."""
    name = socket.gethostname().lower()
    return [in_url(host), name, f"{name.partition('.')[0]}.local", *for_other_devices(host)]
