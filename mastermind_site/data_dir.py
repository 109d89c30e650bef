"""The data directory: the SQLite file, the secret key and the collected static files."""

import secrets
from pathlib import Path

from filelock import FileLock
from platformdirs import user_data_path

from mastermind_site import environment

DATABASE_FILE = "mastermind.sqlite3"


def prepare(setting: str) -> Path:
    """The directory that this environment variable names, made if need be."""
    named = environment.text(setting) or user_data_path("mastermind", appauthor=False)
    directory = Path(named).expanduser().resolve()
    try:
        directory.mkdir(mode=0o700, parents=True, exist_ok=True)
        with lock(directory):
            _make_key(directory / "secret_key")
            # It holds the secrets of games in play, and the directory may be anyone's to read.
            if not environment.text("DATABASE_URL") and not (directory / DATABASE_FILE).exists():
                (directory / DATABASE_FILE).touch(0o600)
    except OSError as error:
        environment.refuse_to_start(f"{setting} cannot be written to: {error}.")
    return directory


def lock(directory: Path) -> FileLock:
    """Keeps processes that start together from setting the directory up twice."""
    return FileLock(directory / "setup.lock")


def secret_key(directory: Path) -> str:
    return (directory / "secret_key").read_text().strip()


def _make_key(path: Path) -> None:
    if not path.exists():
        path.touch(0o600)
    # A copy from a backup may have lost its mode.
    if path.stat().st_mode & 0o077:
        path.chmod(0o600)
    if not path.read_text().strip():
        path.write_text(secrets.token_urlsafe(50))
