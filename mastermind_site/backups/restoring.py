"""Restoring a backup. Every check is made before anything is replaced."""

import shutil
import sqlite3
import time
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

from mastermind_site import data_dir, environment, release
from mastermind_site.backups import archive, saving
from mastermind_site.backups.archive import DATABASE, KEY, Contents, Manifest, Refused
from mastermind_site.backups.carrier import Carrier, run_django
from mastermind_site.backups.databases import PostgreSQL, SQLite

REPLACED_POSTGRESQL, REPLACED_VIEWS = "backup.zip", "views.sql"


class Restored(NamedTuple):
    contents: Contents
    # This is the folder that holds the replaced data, if there was any.
    aside: Path | None
    # These name what was carried over from the replaced data.
    carried: list[str]
    # These name what should have been carried over from the replaced data, and could not be.
    not_carried: list[str]


def restore(file: Path, database: SQLite | PostgreSQL, data: Path) -> Restored:
    """Restore a backup, without undoing the erasures and bans of the data that it replaces."""
    try:
        if file.is_dir():
            file = _backup_in(file)
        if not file.exists():
            raise Refused(f"there is no file {file}.")
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        # A server that starts meanwhile waits for this lock.
        with data_dir.lock(data), TemporaryDirectory(prefix=".restoring-", dir=data) as scratch:
            if data_dir.servers(data) or database.is_in_use():
                raise Refused(f"a server is using {database}, or a command is. Stop it first.")
            data_dir.hand_over(data / "setup.lock", data)
            staged = Path(scratch)
            manifest = _unpack(file, staged)
            _check(file, manifest, database, data_dir.secret_key(staged))
            carrier = Carrier(staged, data)
            if isinstance(database, SQLite):
                aside = _swap_sqlite(staged, database, data, carrier)
            else:
                aside = _swap_postgresql(staged, database, data, carrier)
            return Restored(manifest.contents, aside, carrier.carried, carrier.failed)
    except OSError as error:
        raise Refused(f"{error.filename or data}: {error.strerror}.") from None


def _backup_in(folder: Path) -> Path:
    """Find the backup in a data directory, an unzipped backup, or a folder that a restore left."""
    for name in (REPLACED_POSTGRESQL, data_dir.DATABASE_FILE):
        if (folder / name).is_file():
            return folder / name
    if archive.is_unzipped(folder):
        return folder
    raise Refused(f"{folder} is a directory, and not an unzipped backup. Name one of its files.")


def _unpack(file: Path, staged: Path) -> Manifest:
    try:
        if file.is_file() and _is_bare(file):
            return _copy_bare(file, staged)
        manifest = archive.unpack(file, staged)
        if manifest.engine == SQLite.engine:
            return manifest._replace(contents=SQLite(staged / DATABASE).check())
        return manifest
    except sqlite3.Error:
        raise archive.damaged(file) from None


def _is_bare(file: Path) -> bool:
    with file.open("rb") as opened:
        return opened.read(16) == b"SQLite format 3\0"


def _copy_bare(file: Path, staged: Path) -> Manifest:
    """Stage a plain SQLite file and the secret key beside it, and return their manifest."""
    contents = SQLite(file).copy_to(staged / DATABASE)
    if not (key := data_dir.key_in_use(file.parent)):
        raise Refused(f"{file} is a bare database, so its secret_key must lie beside it.")
    (staged / KEY).write_text(key)
    return Manifest(SQLite.engine, contents, release.VERSION)


def _check(file: Path, manifest: Manifest, database: SQLite | PostgreSQL, key: str) -> None:
    if not key:
        raise archive.damaged(file)
    if not release.knows(manifest.contents.migrations):
        raise archive.newer_release(file)
    if manifest.engine != database.engine:
        raise Refused(
            f"{file} is of a site on {manifest.engine}, but this one is on {database.engine}. "
            "Set DATABASE_URL as it was."
        )
    if environment.text("SECRET_KEY") not in ("", key):
        raise Refused(
            "SECRET_KEY is not the backup's key, so everyone would be signed out. Unset it."
        )


def _swap_sqlite(staged: Path, database: SQLite, data: Path, carrier: Carrier) -> Path | None:
    ready = (staged / DATABASE).rename(staged / data_dir.DATABASE_FILE)
    _migrate(staged, DATABASE_URL="")
    if not database.is_empty():
        carrier.read(database.file)
    carrier.apply(ready)
    replaced = [*database.files, *data.glob(KEY)]
    aside = _folder_aside(data) if replaced else None
    for old in replaced:
        shutil.move(old, str(aside))
    _move_in(ready, database.file, data)
    _move_in(staged / KEY, data / KEY, data)
    return aside


def _swap_postgresql(
    staged: Path, database: PostgreSQL, data: Path, carrier: Carrier
) -> Path | None:
    has_site, old_key = database.has_site(), data_dir.key_in_use(data)
    aside = _folder_aside(data) if has_site or (data / KEY).exists() else None
    if aside and has_site:
        key = old_key or (staged / KEY).read_text()
        try:
            saving.save(database, key, aside / REPLACED_POSTGRESQL, staged)
        except Refused as refusal:
            shutil.rmtree(aside)
            raise Refused(
                f"what is in {database} could not be set aside first: {refusal} "
                "If it is damaged, make an empty database, name it in DATABASE_URL, and try again."
            ) from None
        database.save_views(aside / REPLACED_VIEWS)
        carrier.read()
    try:
        database.replace_with(staged / DATABASE)
    except Refused:
        carrier.drop()
        raise
    for old in data.glob(KEY):
        shutil.move(old, str(aside))
    _move_in(Path(shutil.copy(staged / KEY, staged / "copy")), data / KEY, data)
    _migrate(staged)
    carrier.apply()
    if aside:
        database.restore_views(aside / REPLACED_VIEWS)
    return aside


def _migrate(staged: Path, **settings: str) -> None:
    done = run_django(staged, "mastermind_site", "manage", "migrate", "--no-input", **settings)
    if done.returncode:
        raise Refused(f"the backup could not be migrated: {done.stderr.strip().splitlines()[-1]}")


def _folder_aside(data: Path) -> Path:
    folder = Path(mkdtemp(prefix=time.strftime("replaced-%Y-%m-%d-"), dir=data))
    data_dir.hand_over(folder, data)
    return folder


def _move_in(source: Path, target: Path, data: Path) -> None:
    source.chmod(0o600)
    shutil.move(source, target)
    data_dir.hand_over(target, data)
    data_dir.sync(target)
    data_dir.sync(target.parent)
