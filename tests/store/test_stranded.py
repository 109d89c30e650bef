"""A game waits for a player whose process has fallen silent, while other processes serve."""

import time

import pytest

from games import engine, models, store
from games.engine.timers import wakes_at
from games.live.attendance import Headcount, record
from games.play.actions import deadlines
from games.play.queries.presence import last_seen
from games.runtime.clock import as_datetime
from games.store import stranded

pytestmark = pytest.mark.django_db

CLOCK = 10


@pytest.fixture
def duel(club, settings):
    # This says that the site has several processes. Nothing here connects to Redis.
    settings.REDIS_URL = "unused"
    maker, breaker = club.guest(), club.guest()
    game = club.table("duel", maker, breaker, clock=CLOCK, rounds=1)
    return club.send(game, maker, engine.SetCode(1, "GPOB")), maker, breaker


def connect(club, game, player, process, silent_for):
    record(process, {game.id: Headcount(frozenset([player.id]))}, club.now)
    stranded.beat(process)
    beats = models.Attendance.objects.filter(process=stranded.BEATS, room=process)
    beats.update(at=as_datetime(time.time() - silent_for))


def after(club, game, seconds):
    club.now += seconds
    deadlines.settle_due(club.now)
    return store.load_one(game.id)


def test_the_clock_of_a_stranded_player_keeps_its_time_and_gets_none_twice(club, duel):
    game, _, breaker = duel
    connect(club, game, breaker, "cut", silent_for=30)
    assert stranded.rooms() == [game.id]
    for _ in range(2):
        game = after(club, game, 12)
        assert wakes_at(game) - club.now == pytest.approx(CLOCK, abs=0.01)
        assert last_seen([game.id])[game.id][breaker.id] == pytest.approx(club.now, abs=0.01)


@pytest.mark.parametrize("case", ["reconnected", "gone too long", "not their turn"])
def test_any_other_clock_runs_out(club, duel, case):
    game, maker, breaker = duel
    silent_for = stranded.LONGEST_WAIT + 1 if case == "gone too long" else 30
    connect(club, game, maker if case == "not their turn" else breaker, "cut", silent_for)
    if case == "reconnected":
        connect(club, game, breaker, "serving", silent_for=-60)
    assert after(club, game, 12).rounds[-1].boards[0].status == "timed_out"
