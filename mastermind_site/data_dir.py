"""The data directory: the SQLite file, the secret key and the collected static files."""

import os
import secrets
from pathlib import Path

from filelock import FileLock


def create(directory: Path) -> None:
    # The database inside holds the secrets of games in play.
    directory.mkdir(mode=0o700, parents=True, exist_ok=True)


def lock(directory: Path) -> FileLock:
    """Keeps processes that start together from setting the directory up twice."""
    return FileLock(directory / "setup.lock")


def secret_key(directory: Path) -> str:
    """The key made on first start, readable only by its owner."""
    path = directory / "secret_key"
    with lock(directory):
        if not path.exists():
            with open(path, "x", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(secrets.token_urlsafe(50))
        return path.read_text().strip()
