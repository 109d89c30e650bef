"""With the default limits a school gets in, and a script cannot fill the disk."""

from uuid import uuid4

import pytest

from games.access import limits
from games.engine.refusals import RateLimited
from games.runtime import disk
from tests.support.server import Server
from tests.support.visitors import Visitor


@pytest.fixture
def school(settings):
    settings.RATE_LIMITS = True
    address = limits.address(f"2001:db8:{uuid4().hex[:4]}:{uuid4().hex[:4]}::")
    before = limits.caller.set(address)
    yield address
    limits.caller.reset(before)


def test_a_thousand_sign_in_and_play_twenty_games_each(school):
    for pupil in range(1000):
        limits.spend("guests", school)
        limits.spend("sign_in", school)
        for _ in range(20):
            limits.spend("games", f"{school} {pupil}")
    limits.spend("games", "one more")


def test_new_guests_do_not_multiply_what_one_address_may_store(school, monkeypatch):
    monkeypatch.setitem(limits.LIMITS, "games", limits.LIMITS["games"]._replace(stores=50_000))
    with pytest.raises(RateLimited, match="from your network"):
        for guest in range(6):
            limits.spend("games", f"{school} {guest}")
    limits.spend("commands", "a player whose game has begun")


def test_a_disk_that_is_nearly_full_is_kept_for_the_games_in_play(db, school, monkeypatch):
    player = Visitor()
    game = player.create(mode="solo")
    monkeypatch.setattr(disk, "is_short", lambda: True)
    for path, body in (("/guests", {}), ("/games", {"mode": "solo"})):
        assert "short of disk space" in player.api("POST", path, **body).json()["error"]["message"]
    assert player.send(game, "guess", round=1, row=1, code="ROGY")


@pytest.mark.slow
def test_a_thousand_arrive_from_one_address(tmp_path):
    with Server(tmp_path, env={"MASTERMIND_RATE_LIMITS": "on"}) as server:
        for _ in range(1000):
            server.guest().create(mode="solo")
        assert server.sql("SELECT count(*) FROM games_game") == [(1000,)]
