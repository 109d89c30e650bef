"""Importing this sets Django up on an empty data directory, which is removed on exit."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

import django
from django.core.management import call_command

from benchmarks import sites

DATA_DIR = Path(tempfile.mkdtemp(prefix="mastermind-benchmark-"))
atexit.register(shutil.rmtree, DATA_DIR, ignore_errors=True)

os.environ.update(sites.environment(DATA_DIR), DJANGO_SETTINGS_MODULE="mastermind_site.settings")
django.setup()


def fill(games: int) -> None:
    shutil.copytree(sites.filled(games), DATA_DIR, dirs_exist_ok=True)
    call_command("migrate", verbosity=0)
