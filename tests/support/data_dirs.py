"""A data directory that is migrated and has its static files, made once and copied to servers."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from filelock import FileLock

from mastermind_site import assets, data_dir

ROOT = Path(__file__).parents[2]
CACHE = ROOT / ".pytest_cache" / "data"
_PREPARE = (
    "import mastermind_site.asgi; from mastermind_site import startup; startup.migrate();"
    "from django.db import connection; connection.close()"
)


def fill(directory, *, database):
    """Adds what a first start would spend its time on, unless the directory has it already."""
    directory.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not (directory / "static").exists():
        shutil.copytree(_template() / "static", directory / "static")
    if database and not (directory / data_dir.DATABASE_FILE).exists():
        shutil.copy(_template() / data_dir.DATABASE_FILE, directory)


@cache
def _template():
    """Kept between runs, for as long as the files that it is made from stay the same."""
    games = ROOT / "games"
    migrations = sorted((games / "migrations").glob("*.py"))
    template = CACHE / assets.fingerprint(games / "static", games / "locale", *migrations)
    CACHE.parent.mkdir(exist_ok=True)
    with FileLock(CACHE.with_suffix(".lock")):
        if not (template / "complete").exists():
            shutil.rmtree(CACHE, ignore_errors=True)
            env = os.environ | {
                "DJANGO_SETTINGS_MODULE": "mastermind_site.settings",
                "MASTERMIND_DATA_DIR": str(template),
            }
            subprocess.run([sys.executable, "-c", _PREPARE], cwd=ROOT, env=env, check=True)
            (template / "complete").touch()
    return template
