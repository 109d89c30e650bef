"""Neither a disk that is nearly full nor a clock that steps back stops what is in play."""

import time
from uuid import uuid4

import pytest

from games.access import limits
from games.engine.refusals import RateLimited
from games.runtime import disk
from tests.support.visitors import Visitor


def test_a_puzzle_can_be_finished_and_the_coach_asked_on_a_short_disk(db, settings, monkeypatch):
    settings.RATE_LIMITS = True
    player = Visitor()
    game, puzzle = player.create(mode="solo"), player.ok("POST", "/puzzles/next")["id"]
    monkeypatch.setattr(disk, "is_short", lambda: True)
    assert player.ok("POST", f"/games/{game}/coach", code="ROGY") == {"objection": None}
    assert player.ok("POST", "/puzzles/next")["id"] == puzzle
    assert player.api("POST", f"/puzzles/{puzzle}/hint").status_code != 429
    secret = player.ok("POST", f"/puzzles/{puzzle}/give-up")["secret"]
    assert player.ok("POST", f"/puzzles/{puzzle}/answer", code=secret)
    assert "short of disk space" in player.api("POST", "/puzzles/next").json()["error"]["message"]


def test_a_limit_lasts_no_longer_when_the_clock_steps_back(settings, monkeypatch):
    settings.RATE_LIMITS = True
    player, real_time = uuid4().hex, time.time
    with pytest.raises(RateLimited):
        for _ in range(1000):
            limits.spend("hints", player)
    monkeypatch.setattr(time, "time", lambda: real_time() - 3600)
    limits.spend("hints", player)
