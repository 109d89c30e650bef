"""The site's settings, kept away from any real data."""

import atexit
import os
import shutil
import tempfile

for name in list(os.environ):
    if name.startswith("MASTERMIND_") or name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL"):
        del os.environ[name]
# Or each server that a test starts would compile Django, Twisted and NumPy afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ["MASTERMIND_DATA_DIR"] = tempfile.mkdtemp(prefix="mastermind-test-")
os.environ["MASTERMIND_RATE_LIMITS"] = "off"
atexit.register(shutil.rmtree, os.environ["MASTERMIND_DATA_DIR"], ignore_errors=True)

# Set it to run the tests of stored behaviour on PostgreSQL. They make a database of their own.
if postgresql := os.environ.get("TEST_DATABASE_URL"):
    os.environ["DATABASE_URL"] = postgresql

from mastermind_site.settings import *  # noqa: E402, F403
from mastermind_site.settings import DATA_DIR, DATABASES  # noqa: E402

os.environ.pop("DATABASE_URL", None)
if not postgresql:
    # A file, so that threads share it.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
