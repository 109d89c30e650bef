"""Carrying erasures, bans and the like from the data that a restore replaces into the new data."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

from mastermind_site import data_dir

PENDING = "carried-*.json"
_ALL = "erasures, bans and revoked tokens"


class Carrier:
    """Runs `mastermind_site.carrying`. `carried` and `failed` list what was and was not copied.

    The values read from the old data stay in the data directory until they are applied. So if a
    restore is killed after the old data has gone, the next restore still applies them.
    """

    def __init__(self, staged: Path, data: Path) -> None:
        self._staged, self._data = staged, data
        self._file = data / PENDING.replace("*", str(time.time_ns()))
        self.carried: list[str] = []
        self.failed: list[str] = []

    def read(self, *sqlite_file: Path) -> None:
        unfinished = self._staged / self._file.name
        if self._run("read", unfinished, *sqlite_file) and unfinished.read_text("utf-8") != "{}":
            data_dir.sync(unfinished)
            unfinished.rename(self._file)
            data_dir.sync(self._data)

    def apply(self, *sqlite_file: Path) -> None:
        for file in sorted(self._data.glob(PENDING)):
            if self._run("apply", file, *sqlite_file):
                names = json.loads(file.read_text("utf-8"))
                self.carried += [name for name in names if name not in self.carried + self.failed]
            file.unlink()

    def drop(self) -> None:
        """Forget what was read, because the old data is still in place."""
        self._file.unlink(missing_ok=True)

    def _run(self, step: str, *files: Path) -> bool:
        done = run_django(self._staged, "mastermind_site.carrying", step, *map(str, files))
        self.failed += [_ALL] if done.returncode else done.stdout.splitlines()
        return not done.returncode


def run_django(
    staged: Path, module: str, *arguments: str, **settings: str
) -> subprocess.CompletedProcess[str]:
    """Run a module that starts Django, with `staged` as its data directory."""
    env = os.environ | {"MASTERMIND_DATA_DIR": str(staged), "MASTERMIND_BACKUPS": "0"} | settings
    env["DJANGO_SETTINGS_MODULE"] = "mastermind_site.settings"
    command = [sys.executable, "-m", module, *arguments]
    return subprocess.run(command, env=env, capture_output=True, text=True)
