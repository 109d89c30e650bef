"""Checking the free space on the disk that holds the data."""

import shutil
from pathlib import Path

from django.conf import settings

MB = 1024 * 1024
# This much space is reserved for games in play. New games and backups may not use it.
RESERVE = 100 * MB
# These name the folder of automatic backups, and the file that holds the latest backup's path.
BACKUPS, LAST_BACKUP = "backups", "last_backup"
# Automatic backups, and the data that a restore replaced, are deleted after this many days.
COPIES_KEPT_DAYS = 30


def free() -> int:
    """Return the free bytes on the disk of the SQLite file, or else of the data directory."""
    return shutil.disk_usage(file.parent if (file := sqlite_file()) else settings.DATA_DIR).free


def sqlite_file() -> Path | None:
    database = settings.DATABASES["default"]
    return Path(str(database["NAME"])) if "sqlite" in str(database["ENGINE"]) else None


def is_short() -> bool:
    return _has_under(RESERVE)


def is_full() -> bool:
    return _has_under(MB)


def _has_under(size: int) -> bool:
    """Return whether under `size` bytes are free. With PostgreSQL we cannot tell, so say no."""
    return sqlite_file() is not None and free() < size
