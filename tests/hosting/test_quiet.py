"""A server with nobody on it sleeps, and still keeps every deadline and gives downtime back."""

import signal
import time

import psutil
import pytest

from games import models, store
from games.actions import downtime, jobs, play
from games.engine import choose_options
from games.engine.timers import IDLE_TIME
from games.queries import due_times
from games.runtime.activity import LINGER
from tests.support.clients import eventually
from tests.support.games import breaking_duel
from tests.support.server import Server


@pytest.fixture
def waiting(transactional_db, club, monkeypatch):
    """A game that waits for a rival, in a process that has just beaten."""
    monkeypatch.setattr(downtime, "_last_beat", None)
    monkeypatch.setattr(downtime, "_slept_until", 0.0)
    game = play.create_game(club.guest().person, choose_options("duel"), club.now)
    downtime.resume(club.now, alone=True)
    return game


def sleep(club, seconds):
    for _ in range(seconds):
        club.now += 1
        assert downtime.note_sleep(club.now)


def test_an_idle_deadline_is_a_due_time_and_not_a_running_clock(club, waiting):
    for now in (club.now, waiting.expires_at - 1):
        assert due_times.of_games(now) == waiting.expires_at
    play.create_game(club.guest().person, choose_options("race", seats=2), club.now, "easy")
    assert due_times.clock_is_running(club.now)
    assert due_times.of_games(club.now) == club.now


def test_a_job_is_due_at_its_time_and_at_once_while_it_runs(club):
    assert due_times.of_jobs(["review"], club.now) is None
    jobs.add("review", "x", club.now + 500)
    assert due_times.of_jobs(["review"], club.now) == club.now + 500
    jobs.claim(models.Job.objects.get(), "a", club.now)
    assert due_times.of_jobs(["review"], club.now) == club.now


def test_sleep_is_not_downtime_but_a_suspended_laptop_is(club, waiting):
    sleep(club, 100)
    downtime.catch_up(club.now)
    assert store.load_one(waiting.id) == waiting
    sleep(club, 100)
    assert not downtime.note_sleep(club.now + 500)
    downtime.catch_up(club.now + 500)
    assert store.load_one(waiting.id).expires_at == waiting.expires_at + 500


def test_a_clock_that_starts_after_a_sleep_is_not_given_the_sleep_after_a_crash(club, waiting):
    sleep(club, 100)
    play.create_game(club.guest().person, choose_options("race", seats=2), club.now, "easy")
    assert models.Pulse.objects.get().at.timestamp() == club.now


def test_a_sleeper_does_not_vouch_for_the_clocks_of_others(club, waiting, monkeypatch):
    race = play.create_game(club.guest().person, choose_options("race", seats=2), club.now, "easy")
    sleep(club, 100)
    downtime.catch_up(club.now)
    assert store.load_one(race.id).rounds[0].deadline == race.rounds[0].deadline + 100


def pulse(server):
    return server.sql("SELECT at FROM games_pulse")


def stays_asleep(server, seconds=1.5):
    before = pulse(server)
    time.sleep(seconds)
    return pulse(server) == before


@pytest.mark.slow
def test_it_sleeps_through_health_checks_and_wakes_for_a_deadline(tmp_path):
    with Server(tmp_path, movable_clock=True) as server:
        server.guest().create(mode="duel")
        eventually(lambda: stays_asleep(server))
        process, log = psutil.Process(server.process.pid), tmp_path / "data/mastermind.sqlite3-wal"
        written, used = log.stat().st_mtime_ns, sum(process.cpu_times()[:2])
        assert stays_asleep(server, 10)
        assert sum(process.cpu_times()[:2]) - used <= 0.03
        assert server.health()[0] == 200
        assert stays_asleep(server)
        assert log.stat().st_mtime_ns == written
        server.advance(IDLE_TIME)
        eventually(lambda: server.sql("SELECT end_reason FROM games_game") == [("idle",)])


@pytest.mark.slow
def test_a_clock_keeps_the_pulse_going_with_nobody_there(own_server):
    game, maker, _ = breaking_duel(own_server, clock=600)
    deadline = maker.state(game)["rounds"][0]["deadline"]
    time.sleep(LINGER + 2)
    assert not stays_asleep(own_server, 3)
    own_server.process.send_signal(signal.SIGSTOP)
    time.sleep(downtime.GAP + 1)
    own_server.process.send_signal(signal.SIGCONT)
    eventually(lambda: maker.state(game)["rounds"][0]["deadline"] >= deadline + downtime.GAP)
