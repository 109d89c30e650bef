import pytest

from games.analysis import workers


@pytest.fixture(autouse=True)
def work_in_this_process(monkeypatch):
    monkeypatch.setattr(workers.Pool, "run", lambda pool, job: job())
