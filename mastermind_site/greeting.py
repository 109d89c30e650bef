"""What `serve` prints once it is listening."""

import io
import sys

import segno
from django.conf import settings
from django.db import connection
from django.template.defaultfilters import pluralize

from games.runtime import disk, public_address
from mastermind_site import addresses, release, shell

# Seen from a phone, a QR code must be dark on light, whatever the terminal's own colours.
_WHITE_ON_BLACK, _PLAIN = "\x1b[97;40m", "\x1b[0m"


def lines(host: str, port: int, has_staff: bool, from_before: int = 0) -> list[str]:
    here = "127.0.0.1" if host in addresses.EVERYWHERE else addresses.in_url(host)
    others = addresses.for_other_devices(host)
    said = [f"Mastermind is ready at http://{here}:{port}/"]
    if settings.PUBLIC_URL:
        said.append(f"Its public address is {settings.PUBLIC_URL}/")
    elif others:
        said += [f"Other devices: http://{at}:{port}/" for at in others]
    elif host in addresses.EVERYWHERE:
        said.append("This computer is on no network. Join one and start again to let in others.")
    else:
        said.append("Only this computer can reach it. To let in others, add --host 0.0.0.0")
    said += [f"Version {release.VERSION}. Its data is in {settings.DATA_DIR}", _backups()]
    if days := settings.KEEP_DAYS:
        age = f"{days:,} day{pluralize(days)}"
        said.append(f"Games are deleted {age} after they end, as MASTERMIND_KEEP_DAYS asks")
    if settings.PRIVATE:
        said.append(f"It is private. Players from before the switch, who stay in: {from_before:,}")
        said.append(f"To let somebody in: {shell.mastermind('manage', 'invite')}")
    if not has_staff:
        command = shell.mastermind("manage", "createsuperuser")
        said.append(f"To make a staff account for /admin/: {command}")
    if sys.platform == "win32":
        said.append("On Windows it takes about 500 connections at once, and turns away the rest.")
    if others:
        said += _qr_code(public_address.link(None, "/"))
    return said


def _backups() -> str:
    if connection.vendor != "sqlite":
        return f"Its games are in PostgreSQL. To back them up: {shell.mastermind('backup')}"
    if not settings.BACKUPS_KEPT:
        return f"Automatic backups are off. To make one: {shell.mastermind('backup')}"
    return f"The last {settings.BACKUPS_KEPT} daily backups are kept there, in {disk.BACKUPS}/"


def _qr_code(link: str) -> list[str]:
    drawn = io.StringIO()
    segno.make_qr(link).terminal(drawn, compact=True, border=2)
    try:
        drawn.getvalue().encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        return []
    before, after = (_WHITE_ON_BLACK, _PLAIN) if sys.stdout.isatty() else ("", "")
    rows = [f"{before}{row}{after}" for row in drawn.getvalue().splitlines()]
    return [f"Phones can scan this for {link}", *rows]
