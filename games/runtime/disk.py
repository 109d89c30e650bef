"""Room on the disk that holds the data."""

import shutil
from pathlib import Path

from django.conf import settings

MB = 1024 * 1024
# Kept for the games in play: nothing new is started, and no backup is made, out of this.
RESERVE = 100 * MB
# In the data directory: the automatic backups, and a note of where the latest of any kind went.
BACKUPS, LAST_BACKUP = "backups", "last_backup"


def free() -> int:
    """Bytes beside the SQLite file, or else in the data directory."""
    return shutil.disk_usage(file.parent if (file := sqlite_file()) else settings.DATA_DIR).free


def sqlite_file() -> Path | None:
    database = settings.DATABASES["default"]
    return Path(str(database["NAME"])) if "sqlite" in str(database["ENGINE"]) else None


def is_short() -> bool:
    return _has_under(RESERVE)


def is_full() -> bool:
    return _has_under(MB)


def _has_under(size: int) -> bool:
    """PostgreSQL's disk cannot be seen from here."""
    return sqlite_file() is not None and free() < size
