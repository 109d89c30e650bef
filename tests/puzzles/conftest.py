import pytest

from games.workers import pools


@pytest.fixture(autouse=True)
def work_in_this_process(monkeypatch):
    monkeypatch.setattr(pools.Pool, "run", lambda pool, job, owner="": job())
