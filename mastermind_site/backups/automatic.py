"""Automatic backups of SQLite, made daily and before a migration."""

import asyncio
import os
import shutil
import subprocess
import sys
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock

from games.runtime import clock, disk, problems
from mastermind_site.backups import archive, saving
from mastermind_site.backups.archive import Refused
from mastermind_site.backups.databases import SQLite

DAILY, BEFORE_UPGRADE = "daily", "before-upgrade"
HOUR, DAY = 60 * 60, 24 * 60 * 60
# The first backup is this many seconds after the start, so that even a short session gets one.
FIRST_AFTER = 5 * 60


def kept(data: Path, kind: str) -> list[Path]:
    """Return the automatic backups of this kind, oldest first."""
    return sorted((data / disk.BACKUPS).glob(f"{kind}-*.zip"))


def make(kind: str, file: Path, data: Path, key: str, keep: int) -> None:
    """Make a backup if the data has changed. Old ones are deleted only after it is verified."""
    folder = data / disk.BACKUPS
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
        with FileLock(data / "backup.lock"):
            for unfinished in folder.glob(f"{saving.UNFINISHED}*"):
                shutil.rmtree(unfinished)
            earlier = kept(data, kind)
            target = folder / f"{kind}-{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}.zip"
            if saving.save(SQLite(file), key, target, data, unless=_latest_digest(earlier)):
                for old in [*earlier, target][:-keep]:
                    old.unlink()
    except OSError as error:
        raise Refused(f"{error.filename or folder}: {error.strerror}.") from None


def _latest_digest(backups: list[Path]) -> str | None:
    with suppress(Refused, IndexError):
        return archive.manifest_of(backups[-1]).contents.digest
    return None


class Daily:
    def __init__(self, file: Path, data: Path, key: str, keep: int) -> None:
        self._database, self._data, self._key, self._keep = SQLite(file), data, key, keep
        self._not_before = clock.now() + FIRST_AFTER
        # This is the database's modification time when it was last compared with a backup.
        self._compared = 0.0

    async def make_if_due(self) -> None:
        now = clock.now()
        # A time over an hour ahead is from before the clock stepped back, and is ignored.
        if now < self._not_before <= now + HOUR:
            return
        self._not_before = now + HOUR
        # The files are checked because another process may have made today's backup.
        made = (file.stat().st_mtime for file in kept(self._data, DAILY))
        last = max((at for at in made if at <= now + HOUR), default=0)
        changed = max(file.stat().st_mtime for file in self._database.files[:2])
        if now - last < DAY or changed < last or changed == self._compared:
            return
        if failure := await self._run_aside():
            problems.note(problems.BACKUP, f"The daily backup failed: {failure}", lasts=2 * HOUR)
        else:
            problems.clear(problems.BACKUP)
            self._compared = changed

    async def _run_aside(self) -> str:
        """Make the backup in a child process, since reading every row here would slow games."""
        arguments = map(str, (self._database.file, self._data, self._keep))
        with subprocess.Popen(
            [sys.executable, "-m", __name__, *arguments],
            env=os.environ | {"SECRET_KEY": self._key},
            stderr=subprocess.PIPE,
            text=True,
        ) as child:
            try:
                _, complaint = await asyncio.to_thread(child.communicate)
            finally:
                child.kill()
        last_line = complaint.strip().rpartition("\n")[2]
        return (last_line or "its process was stopped.") if child.returncode else ""


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(10)
    try:
        make(
            DAILY, Path(sys.argv[1]), Path(sys.argv[2]), os.environ["SECRET_KEY"], int(sys.argv[3])
        )
    except Refused as refusal:
        sys.exit(str(refusal))
