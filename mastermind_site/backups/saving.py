"""Making a backup while games go on."""

import shutil
import sqlite3
import zipfile
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from games.runtime import disk
from mastermind_site import data_dir, release
from mastermind_site.backups import archive
from mastermind_site.backups.archive import Contents, Manifest, Refused
from mastermind_site.backups.databases import PostgreSQL, SQLite

UNFINISHED = ".unfinished-backup-"


def save(
    database: SQLite | PostgreSQL, key: str, target: Path, data: Path, unless: str | None = None
) -> Contents | None:
    """Write a backup to `target` atomically, unless the digest of its contents equals `unless`."""
    try:
        _check(database, key, target)
        with TemporaryDirectory(prefix=UNFINISHED, dir=target.parent) as scratch:
            copy, packed = Path(scratch, "copy"), Path(scratch, "packed")
            contents = database.copy_to(copy)
            if contents.digest == unless:
                return None
            archive.write(packed, copy, key, Manifest(database.engine, contents, release.VERSION))
            packed.replace(target)
        data_dir.sync(target.parent)
    except sqlite3.Error as error:
        raise Refused(f"{database} cannot be copied: {error}.") from None
    except OSError as error:
        raise Refused(f"{error.filename or target}: {error.strerror}.") from None
    with suppress(OSError):
        (data / disk.LAST_BACKUP).write_text(str(target.resolve()), "utf-8")
        data_dir.hand_over(data / disk.LAST_BACKUP, data)
    return contents


def _check(database: SQLite | PostgreSQL, key: str, target: Path) -> None:
    if not database.has_site():
        raise Refused(
            f"there is no site in {database}. Run this as the user who runs the site, with its "
            "MASTERMIND_DATA_DIR or DATABASE_URL. `serve` prints the directory."
        )
    if not key:
        raise Refused("the site's secret_key is missing, and SECRET_KEY is not set.")
    if not target.parent.is_dir():
        raise Refused(f"there is no directory {target.parent}.")
    if target.is_dir():
        raise Refused(f"{target} is a directory. Name a file.")
    if target.exists() and not _is_replaceable(target):
        raise Refused(f"{target} exists and is not a backup. Choose another name.")
    if isinstance(database, SQLite):
        _check_room(database, target.parent)


def _is_replaceable(file: Path) -> bool:
    if file.is_file() and zipfile.is_zipfile(file):
        with suppress(zipfile.BadZipFile), zipfile.ZipFile(file) as old:
            return {archive.MANIFEST, archive.KEY} <= set(old.namelist())
    return file.is_file() and not file.stat().st_size


def _check_room(database: SQLite, directory: Path) -> None:
    """Refuse a backup that could fill the database's own disk, which would stop every game."""
    if directory.stat().st_dev == database.file.stat().st_dev:
        needed = 2 * sum(file.stat().st_size for file in database.files) + disk.RESERVE
        if (free := shutil.disk_usage(directory).free) < needed:
            raise Refused(
                f"{directory} has {free // disk.MB:,} MB free, and needs {needed // disk.MB:,} MB "
                "to leave room for play."
            )
