"""A server with nobody on it sleeps, and still keeps every deadline and gives downtime back."""

import asyncio
import signal
import time

import pytest

from games import models
from games.engine import choose_options
from games.engine.timers import IDLE_TIME
from games.play.actions import commands
from games.play.actions.reading import read_game
from games.play.queries.clocks import clock_is_running
from games.runtime.activity import IDLE_POLL, LINGER, Activity
from games.store import downtime
from tests.support.clients import eventually
from tests.support.games import breaking_duel
from tests.support.server import Server


@pytest.fixture
def waiting(transactional_db, club, monkeypatch):
    """A game that waits for a rival, in a process that has just beaten."""
    monkeypatch.setattr(downtime, "_last_beat", None)
    game = commands.create_game(club.guest().person, choose_options("duel"), club.now)
    downtime.resume(club.now, alone=True)
    return game


def sleep(club, seconds):
    for _ in range(seconds):
        club.now += 1
        assert downtime.beat_in_memory(club.now)


def test_an_idle_deadline_is_not_a_running_clock(club, waiting):
    assert not clock_is_running()
    commands.create_game(club.guest().person, choose_options("race", seats=2), club.now, "easy")
    assert clock_is_running()


def test_an_idle_process_lets_its_steps_run_once_at_each_poll():
    async def runs_by_second():
        activity, runs = Activity(), []

        async def step():
            while await activity.awake.wait():
                runs.append(second)

        task = asyncio.create_task(step())
        for second in range(100, 100 + 3 * IDLE_POLL):
            await asyncio.sleep(0)
            activity.pace(second)
            await asyncio.sleep(0)
        task.cancel()
        return runs

    assert asyncio.run(runs_by_second()) == [100, 100 + IDLE_POLL, 100 + 2 * IDLE_POLL]


def test_sleep_is_not_downtime_but_a_suspended_laptop_is(club, waiting):
    sleep(club, 100)
    downtime.catch_up(club.now)
    assert read_game(waiting.id, None, club.now)[0] == waiting
    sleep(club, 100)
    assert not downtime.beat_in_memory(club.now + 500)
    downtime.catch_up(club.now + 500)
    assert read_game(waiting.id, None, club.now + 500)[0].expires_at == waiting.expires_at + 500


def test_a_clock_that_starts_after_a_sleep_is_not_given_the_sleep_after_a_crash(club, waiting):
    sleep(club, 100)
    commands.create_game(club.guest().person, choose_options("race", seats=2), club.now, "easy")
    assert models.Heartbeat.objects.get().at.timestamp() == club.now


def heartbeat(server):
    return server.sql("SELECT at FROM games_heartbeat")


def stays_asleep(server, seconds=1.5):
    before = heartbeat(server)
    time.sleep(seconds)
    return heartbeat(server) == before


@pytest.mark.slow
def test_it_sleeps_through_health_checks_and_wakes_for_a_deadline(tmp_path):
    with Server(tmp_path, movable_clock=True) as server:
        server.guest().create(mode="duel")
        eventually(lambda: stays_asleep(server))
        log = tmp_path / "data/mastermind.sqlite3-wal"
        written = log.stat().st_mtime_ns
        assert stays_asleep(server, IDLE_POLL + 1)
        assert server.health()[0] == 200
        assert stays_asleep(server)
        assert log.stat().st_mtime_ns == written
        server.advance(IDLE_TIME)
        eventually(lambda: server.sql("SELECT end_reason FROM games_game") == [("idle",)])


@pytest.mark.slow
def test_a_clock_keeps_the_heartbeat_going_with_nobody_there(own_server):
    game, maker, _ = breaking_duel(own_server, clock=600)
    deadline = maker.state(game)["rounds"][0]["deadline"]
    time.sleep(LINGER + 2)
    assert not stays_asleep(own_server, 3)
    own_server.process.send_signal(signal.SIGSTOP)
    time.sleep(downtime.GAP + 1)
    own_server.process.send_signal(signal.SIGCONT)
    eventually(lambda: maker.state(game)["rounds"][0]["deadline"] >= deadline + downtime.GAP)
