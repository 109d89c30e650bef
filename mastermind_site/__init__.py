"""The Django project and the `mastermind` command."""

import os

# The solver does no linear algebra, for which NumPy would start a thread on every core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
