"""Importing this sets Django up on an empty data directory, which is removed on exit."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

import django

DATA_DIR = Path(tempfile.mkdtemp(prefix="mastermind-benchmark-"))
atexit.register(shutil.rmtree, DATA_DIR, ignore_errors=True)

for name in ("DATABASE_URL", "REDIS_URL", "MASTERMIND_URL", "MASTERMIND_DEBUG"):
    os.environ.pop(name, None)
os.environ["MASTERMIND_DATA_DIR"] = str(DATA_DIR)
os.environ["DJANGO_SETTINGS_MODULE"] = "mastermind_site.settings"
django.setup()
