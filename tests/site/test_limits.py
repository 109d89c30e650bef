"""Limits stop floods, and never a class of thirty."""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest
from limits import parse

from games.access import limits
from games.engine.refusals import RateLimited
from tests.support.visitors import Visitor


@pytest.fixture(autouse=True)
def _limits_on(settings):
    settings.RATE_LIMITS = True


@pytest.fixture
def school():
    return f"2001:db8:{uuid4().hex[:4]}:{uuid4().hex[:4]}::"


@pytest.mark.django_db
def test_thirty_pupils_behind_one_address_meet_no_limit(school):
    for number in range(30):
        pupil = Visitor(REMOTE_ADDR=school)
        pupil.ok("PATCH", "/me", name=f"Pupil {number}")
        assert pupil.send(pupil.create(mode="solo"), "guess", round=1, row=1, code="ROGY")


@pytest.mark.django_db
def test_guests_are_limited_by_network(school):
    for number in range(2000):
        limits.spend("guests", limits.address(f"{school}{number:x}"))
    for path, body in (("/guests", {}), ("/games", {"mode": "solo"})):
        refused = Visitor(REMOTE_ADDR=school).api("POST", path, **body)
        assert (refused.status_code, refused.json()["error"]["code"]) == (429, "rate_limited")
        assert 0 < int(refused["Retry-After"]) <= 600


@pytest.mark.django_db
def test_a_player_with_too_many_open_games_must_end_one(monkeypatch, school):
    monkeypatch.setattr("games.play.limits.OPEN_GAMES", 2)
    player = Visitor(REMOTE_ADDR=school)
    first, _ = player.create(mode="solo"), player.create(mode="duel")
    assert "2 unfinished" in player.api("POST", "/games", mode="solo").json()["error"]["message"]
    player.send(first, "resign")
    assert player.create(mode="solo")


def test_threads_that_count_at_once_get_exactly_the_allowance(request):
    usual = sys.getswitchinterval()
    request.addfinalizer(lambda: sys.setswitchinterval(usual))
    # Threads take turns as often as they can, which brings out a race.
    sys.setswitchinterval(1e-6)
    allowance = parse(limits.LIMITS["hints"].per_player).amount

    def allowed(player):
        try:
            limits.spend("hints", player)
        except RateLimited:
            return 0
        return 1

    players = [uuid4().hex for _ in range(6000 // allowance)]
    uses = [player for player in players for _ in range(allowance + 10)]
    with ThreadPoolExecutor(16) as threads:
        assert sum(threads.map(allowed, uses)) == allowance * len(players)


def test_a_limit_is_forgotten_when_its_window_ends(monkeypatch):
    player, now = uuid4().hex, time.time()
    monkeypatch.setattr(time, "time", lambda: now)
    with pytest.raises(RateLimited) as refused:
        for _ in range(1000):
            limits.spend("hints", player)
    # A refused use does not lengthen the wait.
    now += refused.value.retry_after - 1
    with pytest.raises(RateLimited, match="1 second"):
        limits.spend("hints", player)
    now += 2
    limits.spend("hints", player)


def test_a_socket_may_burst_and_then_keep_to_the_rate(monkeypatch):
    monkeypatch.setattr(limits.time, "monotonic", lambda: 0)
    allowance = limits.FrameAllowance()
    for _ in range(limits.FRAMES_AT_ONCE):
        allowance.spend(0)
    with pytest.raises(RateLimited):
        allowance.spend(0)
    for second in range(2, 100):
        for _ in range(limits.FRAMES_PER_SECOND):
            allowance.spend(second)
