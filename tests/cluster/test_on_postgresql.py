import os
import subprocess
import sys

import pytest

from tests.cluster.services import PostgreSQL
from tests.support.server import ROOT

NO_DATABASE = ("browser", "cluster", "engine", "solver", "terminal")


@pytest.fixture
def own_postgresql():
    """So that this long test need not queue behind the others that share one."""
    with PostgreSQL() as running:
        yield running


@pytest.mark.slow
@pytest.mark.timeout(3600)
def test_stored_behaviour_is_the_same_on_postgresql(own_postgresql):
    """The rest of the suite runs these same tests on SQLite."""
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-pno:cacheprovider", "-ptests.cluster.only_stored"]
        + [f"--ignore=tests/{folder}" for folder in NO_DATABASE],
        cwd=ROOT,
        env=env | {"TEST_DATABASE_URL": own_postgresql.url(), "PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout[-20_000:] + done.stderr
