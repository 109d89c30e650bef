"""The site's settings, kept away from any real data."""

import atexit
import os
import shutil
import tempfile

for name in ("DATABASE_URL", "REDIS_URL", "MASTERMIND_URL", "MASTERMIND_DEBUG", "EMAIL_URL"):
    os.environ.pop(name, None)
os.environ["MASTERMIND_DATA_DIR"] = tempfile.mkdtemp(prefix="mastermind-test-")
os.environ["MASTERMIND_RATE_LIMITS"] = "off"
atexit.register(shutil.rmtree, os.environ["MASTERMIND_DATA_DIR"], ignore_errors=True)

from mastermind_site.settings import *  # noqa: E402, F403
from mastermind_site.settings import DATA_DIR, DATABASES  # noqa: E402

# A file, so that threads share it.
DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
