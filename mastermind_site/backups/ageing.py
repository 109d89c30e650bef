"""Deleting old automatic backups and `replaced-` folders, which may hold erased people's data."""

import shutil
from pathlib import Path

from filelock import FileLock

from games.runtime import disk
from mastermind_site.backups import automatic

REPLACED = "replaced-????-??-??-*"


def remove_old(data: Path, now: float) -> None:
    """Delete the copies that are too old, except the newest backup, which may be the only one."""
    if not data.joinpath(disk.BACKUPS).is_dir() and not any(data.glob(REPLACED)):
        return
    with FileLock(data / "backup.lock"):
        kinds = (automatic.DAILY, automatic.BEFORE_UPGRADE)
        backups = sorted((file for kind in kinds for file in automatic.kept(data, kind)), key=_made)
        folders = [each for each in data.glob(REPLACED) if each.is_dir() and not each.is_symlink()]
        for copy in [*backups[:-1], *folders]:
            if now - _made(copy) > disk.COPIES_KEPT_DAYS * automatic.DAY:
                shutil.rmtree(copy) if copy.is_dir() else copy.unlink()


def _made(copy: Path) -> float:
    return copy.stat().st_mtime
