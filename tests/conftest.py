import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

from mastermind_site.tuning import quieten_collector
from tests.support.pseudo import pseudo_server
from tests.support.server import Server

pytest_plugins = ["tests.support.club", "tests.support.mail"]

SLOW_TO_START = ("pair", "site", "postgresql", "bilingual")

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by the tests of one process. `advance` moves its clock."""
    with Server(tmp_path_factory.mktemp("server"), movable_clock=True) as running:
        yield running


@pytest.fixture(scope="session")
def bilingual(tmp_path_factory):
    """Like `server`, with a made-up second language."""
    with pseudo_server(tmp_path_factory.mktemp("bilingual")) as running:
        yield running


@pytest.fixture(autouse=True)
def not_a_server(monkeypatch):
    """A test that stores a heartbeat must not leave the next test looking like a server."""
    monkeypatch.setattr("games.store.downtime._last_beat", None)


@pytest.fixture
def node():
    return shutil.which("node") or pytest.skip("No Node. Install it with: apt-get install nodejs")


@pytest.fixture
def own_server(tmp_path):
    """A fresh server on the real clock, to kill and restart."""
    with Server(tmp_path) as running:
        yield running


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that share something slow to start go to one worker, and slow tests go early."""
    for item in items:
        shared = (name for name in SLOW_TO_START if name in item.fixturenames)
        if group := next(shared, None):
            item.add_marker(pytest.mark.xdist_group(group))
    items.sort(key=lambda item: "browser" not in item.nodeid.split("/"))
    items.sort(key=lambda item: item.path.name != "test_on_postgresql.py")


def pytest_collection_finish():
    quieten_collector()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"Skipped in CI: {report.longrepr}"
    return report
