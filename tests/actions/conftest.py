import pytest

from games.actions import downtime


@pytest.fixture(autouse=True)
def not_a_server(monkeypatch):
    monkeypatch.setattr(downtime, "_last_beat", None)
