"""The data directory: the SQLite file, the secret key, backups and the collected static files."""

import os
import secrets
import sys
from pathlib import Path
from typing import Any

from filelock import BaseFileLock, FileLock, Timeout
from platformdirs import user_data_path

from mastermind_site import environment

DATABASE_FILE = "mastermind.sqlite3"
# A server gives its PostgreSQL connections this name, and the query below finds them.
SERVER = "mastermind serve"
SERVERS_ON_POSTGRESQL = (
    "SELECT DISTINCT application_name FROM pg_stat_activity "
    f"WHERE datname = current_database() AND starts_with(application_name, '{SERVER}')"
)

# These locks are held until the process ends.
_serving: list[BaseFileLock] = []


def named_by(setting: str) -> Path:
    named = environment.text(setting) or user_data_path("mastermind", appauthor=False)
    return Path(named).expanduser().resolve()


def prepare(setting: str) -> Path:
    """Return the directory that this environment variable names, creating it if needed."""
    directory = named_by(setting)
    try:
        directory.mkdir(mode=0o700, parents=True, exist_ok=True)
        with lock(directory):
            _make_key(directory / "secret_key")
            # The database holds live secrets, so it is private even if the directory is not.
            if not environment.text("DATABASE_URL") and not (directory / DATABASE_FILE).exists():
                (directory / DATABASE_FILE).touch(0o600)
    except OSError as error:
        environment.refuse_to_start(f"{setting} cannot be written to: {error}.")
    return directory


def lock(directory: Path) -> FileLock:
    """Return the lock that keeps two starting processes from both setting the directory up."""
    return FileLock(directory / "setup.lock")


def register_server(directory: Path) -> int:
    """Mark the directory as in use by this process, and return how many other servers use it."""
    with lock(directory):
        others = len(servers(directory)) - len(_serving)
        if not _serving:
            _serving.append(FileLock(directory / f"serving-{secrets.token_hex(8)}.lock"))
            _serving[0].acquire()
    return others


def servers(directory: Path) -> list[Path]:
    """Return the lock files of the running servers. Call it while holding `lock`."""
    held = []
    for file in directory.glob("serving-*.lock"):
        try:
            with FileLock(file, timeout=0):
                pass
            file.unlink(missing_ok=True)
        except Timeout:
            held.append(file)
    return held


def database(directory: Path) -> dict[str, Any]:
    return environment.database("DATABASE_URL", directory / DATABASE_FILE)


def secret_key(directory: Path) -> str:
    return (directory / "secret_key").read_text().strip()


def key_in_use(directory: Path) -> str:
    """Return the secret key from the environment or the directory, or "" if there is none."""
    has_file = (directory / "secret_key").exists()
    return environment.text("SECRET_KEY") or (secret_key(directory) if has_file else "")


def hand_over(path: Path, directory: Path) -> None:
    """When running as root, give a file to the directory's owner, who runs the site."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = directory.stat()
        os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)


def sync(path: Path) -> None:
    """Flush a file, or a directory's entries, to the disk."""
    if sys.platform != "win32":
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _make_key(path: Path) -> None:
    if not path.exists():
        path.touch(0o600)
    # A copy from a backup may have lost its mode.
    if path.stat().st_mode & 0o077:
        path.chmod(0o600)
    if not path.read_text().strip():
        path.write_text(secrets.token_urlsafe(50))
