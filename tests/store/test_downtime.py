"""Outages and steps of the clock harm no game or party, and cost nothing for idle games."""

import asyncio

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games import engine, models, store
from games.engine.parties import PartyOptions
from games.engine.parties.commands import JoinParty, NextRound
from games.engine.timers import IDLE_TIME, SLOW_TIME, bot_turn, wakes_at
from games.inbox.actions.reminders import NOTICE
from games.inbox.queries import inbox_of
from games.jobs import actions as jobs
from games.jobs.queries import due
from games.live.attendance import FRESH_FOR, SITE, Headcount, online, record
from games.moderation.queries.overview import trouble
from games.parties import store as party_store
from games.parties.actions import commands
from games.parties.jobs.clocks import PartyClocks
from games.play.actions import bots, deadlines
from games.play.actions import commands as play
from games.play.actions import presence as attendance
from games.play.actions.reading import read_game
from games.store import downtime, rows
from tests.support.jobs import run_due

pytestmark = pytest.mark.django_db(transaction=True)

HOUR = 60 * 60


@pytest.fixture
def serve(club, monkeypatch):
    """Lets seconds pass with the server up."""

    def serve(seconds=0):
        club.now += seconds
        with monkeypatch.context() as patched:
            patched.setattr(downtime, "GAP", float("inf"))
            downtime.beat(club.now)
        deadlines.settle_due(club.now)

    return serve


def clocked_duel(club):
    maker, breaker = club.guest(), club.guest()
    game = club.table("duel", maker, breaker, clock=600, rounds=1)
    club.send(game, maker, engine.SetCode(1, "GPOB"))
    return club.guess(game, breaker, "RRRR"), maker, breaker


def time_left(club, game):
    return wakes_at(read_game(game.id, None, club.now)[0]) - club.now


def restart(club, down_for):
    club.now += down_for
    downtime.resume(club.now, alone=True)


def test_a_restart_rewrites_only_the_games_whose_clocks_run(club, serve):
    slow = club.table("duel", club.guest(), club.guest(), pace="slow")
    clocked, _, _ = clocked_duel(club)
    serve()
    with CaptureQueriesContext(connection) as queries:
        restart(club, 30)
    assert not [query for query in queries if "games_game" in query["sql"]]
    deadlines.give_back_to_clocks(club.now)
    assert store.load_one(slow.id) == slow
    assert wakes_at(store.load_one(clocked.id)) == wakes_at(clocked) + 30


@pytest.mark.parametrize(("pace", "allowed"), [("slow", SLOW_TIME), ("live", IDLE_TIME)])
def test_a_long_outage_leaves_an_idle_game_all_the_time_that_it_had(club, serve, pace, allowed):
    game = club.table("duel", club.guest(), club.guest(), pace=pace)
    serve()
    left = game.expires_at - club.now
    assert left == allowed - 5
    restart(club, 30 * 24 * HOUR)
    assert trouble(club.now).overdue == 0
    serve(left - 1)
    assert store.load_one(game.id) == game
    serve(1)
    assert store.load_one(game.id).end_reason == "idle"


def test_a_slow_game_shows_its_later_deadline_and_a_newer_game_is_owed_nothing(club, serve):
    old = club.table("duel", club.guest(), club.guest(), pace="slow")
    serve()
    restart(club, HOUR)
    new = play.create_game(club.guest().person, engine.choose_options("duel"), club.now)
    assert read_game(old.id, None, club.now)[0].expires_at == old.expires_at + HOUR
    assert time_left(club, new) == IDLE_TIME


def test_downtime_is_given_back_within_the_hour_that_the_clock_stepped_back(club, serve):
    game, _, _ = clocked_duel(club)
    serve()
    club.now -= HOUR
    downtime.beat(club.now)
    assert time_left(club, game) == 600 - 1
    serve(10)
    restart(club, 30)
    assert time_left(club, game) == 600 - 11
    serve(600 - 11)
    assert store.load_one(game.id).ended


def test_a_step_back_is_counted_once_by_two_processes(club, serve, monkeypatch):
    serve()
    other = downtime._last_beat
    club.now -= HOUR
    downtime.beat(club.now)
    monkeypatch.setattr(downtime, "_last_beat", other)
    assert downtime.beat(club.now) == -HOUR


def test_a_step_on_another_machine_moves_no_deadline_here(club, serve, monkeypatch):
    serve()
    ours = downtime._last_beat
    club.now -= HOUR
    downtime.beat(club.now)
    monkeypatch.setattr(downtime, "_last_beat", ours)
    club.now += HOUR + 1
    assert downtime.beat(club.now) == 0


def test_a_request_that_has_waited_is_no_step_back(club, serve):
    serve()
    assert downtime.catch_up(club.now - 10) == 0


def test_after_a_step_back_rows_keep_their_order_and_a_rival_can_claim_in_a_minute(club, serve):
    game, maker, breaker = clocked_duel(club)
    attendance.note_request(game, breaker.id, club.now)
    serve()
    club.now -= HOUR
    game = club.guess(game, breaker, "OOOO")
    (played,) = game.rounds
    assert [row.at - played.started_at for row in played.boards[0].rows] == [1, 1]
    assert rows.read({game.id})[0][game.id] == game
    serve(60)
    assert club.send(game, maker, engine.Claim()).ended


def test_after_a_step_back_no_bot_job_or_dead_process_waits_for_the_old_time(club, serve):
    game = play.create_game(club.guest().person, engine.choose_options("duel"), club.now, "easy")
    game = club.send(
        game, models.Player.objects.get(id=game.seats[0].person.id), engine.SetCode(1, "GPOB")
    )
    jobs.add("review", "waiting", club.now)
    jobs.add("review", "claimed", club.now)
    jobs.claim(models.Job.objects.get(subject="claimed"), "dead", club.now)
    bots.claim([game.id], "dead", club.now)
    record("dead", {SITE: Headcount(watchers=1)}, club.now)
    serve()
    club.now -= HOUR
    downtime.beat(club.now)
    assert bot_turn(read_game(game.id, None, club.now)[0]).at <= club.now + 4
    assert [job.subject for job in due(["review"], [], club.now)] == ["waiting"]
    assert len(due(["review"], [], club.now + jobs.LEASE)) == 2
    assert bots.owed_turns("alive", club.now + bots.LEASE)[1] == [game.id]
    assert online(club.now + FRESH_FOR) == 0


@pytest.mark.parametrize("step", [90, HOUR, -HOUR])
def test_a_partys_round_goes_on_with_the_time_that_it_had(club, serve, step):
    host = club.guest().person
    party = commands.create(host, PartyOptions(clock=300), club.now)
    commands.perform(party.id, club.guest().person, JoinParty(), club.now)
    commands.perform(party.id, host, NextRound(1), club.now)
    serve(3)

    def settled():
        asyncio.run(PartyClocks().settle())
        return party_store.load_one(party.id)

    assert settled().phase == "breaking"
    club.now += step
    for party in (settled(), settled()):
        (board,) = party.games.values()
        assert (party.phase, party.deadline) == ("breaking", club.now + 300)
        assert wakes_at(board) == party.deadline
    serve(60)
    assert settled().phase == "over"


def test_the_inbox_and_the_reminder_go_by_the_later_deadline(club, serve):
    maker = club.guest()
    game = club.table("duel", maker, club.guest(), pace="slow")
    serve()
    restart(club, 30 * 24 * HOUR)
    expires_at = game.expires_at + 30 * 24 * HOUR
    assert [item["expires_at"] for item in inbox_of(maker.id, club.now)["items"]] == [expires_at]
    run_due(club.now, ["reminder"])
    assert models.Job.objects.get(kind="reminder").run_at.timestamp() == expires_at - NOTICE
