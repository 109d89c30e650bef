"""Noticing a database that is lost or damaged, and telling the host which backup to restore.

A data directory has had a site if it holds backups or the file `last_database`.
"""

import asyncio
import math
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import connection
from django.db.utils import DatabaseErrorWrapper

from games.runtime import disk, problems
from mastermind_site import data_dir, shell
from mastermind_site.backups import archive
from mastermind_site.backups.databases import SQLite, sqlite_uri
from mastermind_site.environment import refuse_to_start

EMPTY = "its file is missing or empty"
# This file in the data directory names the kind of database that the site last started on.
LAST_DATABASE = "last_database"
# Seconds between two readings of the whole SQLite file.
SCAN_EVERY = 24 * 60 * 60
# The last two are PostgreSQL's, for damaged rows and a damaged index.
_CODES = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX001", "XX002")


class Errors(DatabaseErrorWrapper):
    def __exit__(self, kind: Any, error: Any, traceback: Any) -> None:
        if error and is_cause_of(error):
            note(error)
        super().__exit__(kind, error, traceback)


def is_cause_of(error: BaseException) -> bool:
    """Return whether an error, from the driver or from Django, means a damaged database."""
    cause = error.__cause__ or error
    code = getattr(cause, "sqlite_errorname", None) or getattr(cause, "sqlstate", None) or ""
    return code.startswith(_CODES) or str(error) == EMPTY


def note(cause: object) -> None:
    """Report the database as damaged in the log, on the health card and at /healthz."""
    if not problems.about(problems.DAMAGE):
        found = " ".join(str(cause).split())
        name = connection.settings_dict["NAME"]
        advice = f"The database {name} is damaged ({found}). Stop the server. "
        problems.note(problems.DAMAGE, advice + way_back(), lasts=math.inf)


def way_back() -> str:
    if backup := _latest_backup():
        return f"To restore the latest backup, run: {shell.mastermind('restore', backup)}"
    return f"If you have a backup, run: {shell.mastermind('restore', 'FILE')}"


def way_to_start_afresh() -> str:
    """Advise a new data directory, since in this one new backups would replace the old site's."""
    return (
        f"To start afresh, move {settings.DATA_DIR} aside, or set MASTERMIND_DATA_DIR to a new "
        "directory."
    )


def refuse_if_lost() -> None:
    """Refuse to start on an empty database if this data directory has had a site before."""
    file, last = disk.sqlite_file(), _last_database()
    # An empty PostgreSQL database is no loss if the site was on SQLite: it may be moving over.
    has_had_site = bool(last or _backups()) if file else last == connection.vendor
    if not has_had_site or _has_site(file):
        return
    where = f"The site in {settings.DATA_DIR}"
    if file and last == "postgresql":
        refuse_to_start(f"{where} is on PostgreSQL: set DATABASE_URL. {way_to_start_afresh()}")
    refuse_to_start(
        f"{where} has lost its database: {connection.settings_dict['NAME']} is missing or empty. "
        f"{way_to_start_afresh()} {way_back()}"
    )


def remember_site() -> None:
    if _last_database() != connection.vendor:
        # A full disk must not keep the games in play from going on.
        with suppress(OSError):
            (settings.DATA_DIR / LAST_DATABASE).write_text(connection.vendor)
            data_dir.hand_over(settings.DATA_DIR / LAST_DATABASE, settings.DATA_DIR)


async def scan(file: Path) -> None:
    """Check every page of the SQLite file for damage, in a thread so that games go on."""
    try:
        uri = f"{sqlite_uri(file.resolve())}?mode=ro"
        database = sqlite3.connect(uri, timeout=20, uri=True, check_same_thread=False)
        try:
            verdict = await asyncio.to_thread(_verdict, database)
        except asyncio.CancelledError:
            # Without the interrupt, a stopping server would wait for the rest of a large file.
            with suppress(sqlite3.ProgrammingError):
                database.interrupt()
            raise
    except sqlite3.Error as error:
        # Any other error is an outage, which the heartbeat reports.
        verdict = str(error) if is_cause_of(error) else "ok"
    if verdict != "ok":
        note(verdict.removeprefix("*** in database main ***"))


def _verdict(database: sqlite3.Connection) -> str:
    with closing(database):
        return str(database.execute("PRAGMA quick_check(1)").fetchone()[0])


def _has_site(file: Path | None) -> bool:
    if file and SQLite(file).is_empty():
        return False
    return "games_game" in connection.introspection.table_names()


def _last_database() -> str:
    marker = settings.DATA_DIR / LAST_DATABASE
    return marker.read_text().strip() if marker.exists() else ""


def _backups() -> list[Path]:
    """Return the automatic backups and the latest manual one."""
    found = list((settings.DATA_DIR / disk.BACKUPS).glob("*.zip"))
    with suppress(OSError):
        by_hand = Path((settings.DATA_DIR / disk.LAST_BACKUP).read_text("utf-8"))
        if by_hand.is_file():
            found.append(by_hand)
    return found


def _latest_backup() -> Path | None:
    """Return the newest readable backup of this kind of database."""
    with suppress(OSError):
        for backup in sorted(_backups(), key=lambda file: file.stat().st_mtime, reverse=True):
            with suppress(archive.Refused, OSError):
                if archive.manifest_of(backup).engine == connection.display_name:
                    return backup
    return None
