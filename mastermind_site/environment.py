"""Reading the operator's settings. A wrong one stops the process with a line that names it."""

import os
import sys
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any, NoReturn
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port
from redis import ConnectionPool

from games.runtime.public_address import is_loopback
from mastermind_site.addresses import in_url

_SWITCH = dict.fromkeys(("on", "true", "yes", "1"), True) | dict.fromkeys(
    ("off", "false", "no", "0"), False
)
_MOST_DAYS = 36500
_DEFAULT_PORTS = {"http": 80, "https": 443}


def refuse_to_start(reason: object) -> NoReturn:
    sys.exit(f"Mastermind cannot start: {' '.join(str(reason).split())}")


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def switch(name: str, *, default: bool) -> bool:
    if not (word := text(name).lower()):
        return default
    if word not in _SWITCH:
        refuse_to_start(f"{name} must be on or off, not {word!r}.")
    return _SWITCH[word]


def count(name: str, *, default: int) -> int:
    if not text(name):
        return default
    if not text(name).isdecimal():
        refuse_to_start(f"{name} must be a whole number, not {text(name)!r}.")
    return int(text(name))


def days(name: str) -> int | None:
    """Read a number of days. Zero is refused, since it could mean either at once or never."""
    if not (word := text(name)):
        return None
    if not (word.isdecimal() and len(word) < 10 and 1 <= int(word) <= _MOST_DAYS):
        refuse_to_start(
            f"{name} must be a whole number of days from 1 to {_MOST_DAYS}, not {word!r}. "
            "Leave it unset to keep everything."
        )
    return int(word)


def origin(name: str, called: str = "") -> str:
    """Read a setting as an address, in the form that browsers use in an Origin header."""
    if not text(name):
        return ""
    try:
        url = urlsplit(text(name))
        host = in_url((url.hostname or "").encode("idna").decode())
        port = "" if url.port in (None, _DEFAULT_PORTS[url.scheme]) else f":{url.port}"
        if split_domain_port(host)[0] and not (url.path.strip("/") or url.query or url.username):
            return f"{url.scheme}://{host}{port}"
    except (KeyError, ValueError):
        pass
    refuse_to_start(
        f"{called or name} must be an address with no path, such as https://play.example.org."
    )


def networks(name: str) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(word, strict=False) for word in text(name).replace(",", " ").split()]
    except ValueError as error:
        refuse_to_start(f"{name} must list addresses or networks: {error}.")


# The following settings hold passwords, so error messages never quote their values.
def redis_url(name: str) -> str:
    try:
        if text(name):
            # This checks the options, and does not connect.
            ConnectionPool.from_url(text(name)).make_connection()
    except (TypeError, ValueError):
        refuse_to_start(f"{name} must look like redis://HOST:6379/0.")
    return text(name)


def email(name: str) -> dict[str, Any]:
    try:
        config = dict(environ.Env.email_url_config(text(name))) if text(name) else {}
    except (ImproperlyConfigured, ValueError):
        refuse_to_start(f"{name} must look like smtp+tls://USER:PASSWORD@HOST:587.")
    # Port 465 speaks TLS from the first byte, so a plain or STARTTLS client would hang.
    if config.get("EMAIL_PORT") == 465:
        config |= {"EMAIL_USE_SSL": True, "EMAIL_USE_TLS": False}
    is_remote = not is_loopback(config.get("EMAIL_HOST") or "")
    if is_remote and config.get("EMAIL_HOST_PASSWORD") and not config.get("EMAIL_USE_SSL"):
        # Django then insists on STARTTLS, and sends nothing to a server that lacks it.
        config["EMAIL_USE_TLS"] = True
    return config


def database(name: str, sqlite_file: Path) -> dict[str, Any]:
    if not text(name):
        return _sqlite({"NAME": sqlite_file})
    configure = _DATABASES.get(text(name).partition("://")[0])
    try:
        if configure and (config := environ.Env.db_url_config(text(name))).get("NAME"):
            return configure(config)
    except ValueError:
        pass
    refuse_to_start(f"{name} must look like postgresql://USER:PASSWORD@HOST/NAME.")


def _sqlite(config: dict[str, Any]) -> dict[str, Any]:
    options = {
        # Writers queue at BEGIN, and a commit is on the disk before it is acknowledged.
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        # On macOS, only fullfsync gets past the drive's own cache.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
    }
    return config | {"ENGINE": "mastermind_site.sqlite", "OPTIONS": options}


def _postgresql(config: dict[str, Any]) -> dict[str, Any]:
    options = {
        # The pool's pauses between retries double. Giving up soon keeps them short after an outage.
        "pool": {"min_size": 3, "max_size": 12, "timeout": 5, "reconnect_timeout": 2},
        "connect_timeout": 3,
        # Notice a database whose machine has vanished without closing its connections.
        "keepalives_idle": 5,
        "keepalives_interval": 2,
        "tcp_user_timeout": 10_000,
        **config.get("OPTIONS", {}),
    }
    return config | {"ENGINE": "mastermind_site.postgresql", "OPTIONS": options, "CONN_MAX_AGE": 0}


_DATABASES = {"sqlite": _sqlite, "postgres": _postgresql, "postgresql": _postgresql}
