import pytest

from games.analysis import workers
from tests.support.club import club  # noqa: F401


@pytest.fixture(autouse=True)
def work_in_this_process(monkeypatch):
    monkeypatch.setattr(workers.Pool, "run", lambda pool, job: job())
