"""`mastermind`, on a clock that a test can move by writing seconds to a file."""

import math
import os
import time
from pathlib import Path

import django
from django.contrib.auth.hashers import PBKDF2PasswordHasher

from games.runtime import clock
from mastermind_site.cli import main

if __name__ == "__main__":
    offset = Path(os.environ["CLOCK_OFFSET_FILE"])
    clock.now = lambda: round(time.time() + float(offset.read_text()), 3)
    # The real number costs a third of a second for each password.
    PBKDF2PasswordHasher.iterations = 1
    django.setup()
    from games.store import downtime

    # A jump of the clock is time that passed, not time that the server was down.
    downtime.GAP = math.inf
    main()
