"""The Django project and the `mastermind` command."""

import os

# `solve --program` runs the user's own program, which must not inherit the settings below.
USERS_ENVIRONMENT = dict(os.environ)

# The solver does no linear algebra, for which NumPy would start a thread on every core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Child processes must not run code from the folder that the host happens to be in. Python looks
# there first under `-m` and `-c`, which is how solver workers start too, and so does Windows when
# it looks for a program such as pg_dump.
os.environ["PYTHONSAFEPATH"] = "1"
os.environ["NODEFAULTCURRENTDIRECTORYINEXEPATH"] = "1"
