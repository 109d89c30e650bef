"""Stored work: added with its cause, claimed once, retried, and fair."""

import pytest
from django.db import transaction

from games import engine, models
from games.features import JobKind, job_kinds
from games.jobs import actions as jobs
from games.jobs import runner
from games.jobs.queries import due
from games.reviews.actions import reviews
from games.runtime.activity import COMMANDS, SECONDS, Load
from tests.support.jobs import run_due
from tests.support.tables import ANN, BOB, CAT, DAN, Table


def waiting():
    return list(models.Job.objects.order_by("id").values_list("kind", "subject"))


def test_a_small_board_is_reviewed_unasked_and_a_large_one_is_not(club):
    ann = club.guest()
    small, _ = (club.solve(club.table("solo", ann, colours=n), ann, 1) for n in (6, 7))
    assert waiting() == [("review", small.id)]


def test_a_job_goes_with_the_transaction_that_added_it(club):
    ann = club.guest()
    game = club.table("solo", ann)
    with transaction.atomic():
        club.send(game, ann, engine.Resign())
        assert waiting() == [("review", game.id)]
        transaction.set_rollback(True)
    assert waiting() == []


def test_one_process_gets_a_job_until_its_claim_lapses(club):
    jobs.add("review", "g", club.now)
    (ours,), (theirs,) = (due(job_kinds(), [], club.now) for _ in range(2))
    assert (jobs.claim(ours, "a", club.now), jobs.claim(theirs, "b", club.now)) == (True, False)
    jobs.renew([ours.id], "a", club.now + 5)
    assert due(job_kinds(), [], club.now + jobs.LEASE) == []
    (lapsed,) = due(job_kinds(), [], club.now + 5 + jobs.LEASE)
    assert jobs.claim(lapsed, "b", club.now + 5 + jobs.LEASE)


def test_a_job_that_always_throws_waits_ever_longer_and_holds_up_no_other(
    club, monkeypatch, caplog
):
    done = []
    monkeypatch.setitem(job_kinds(), "test", JobKind(lambda job: done.append(1 / int(job.subject))))
    for subject in "012":
        jobs.add("test", subject, club.now)
    delays = []
    while (job := models.Job.objects.first()).run_at:
        delays.append(job.run_at.timestamp() - club.now)
        club.now += delays[-1]
        run_due(club.now)
        assert done == [1, 0.5]
    assert delays[:5] == [0, 2, 6, 18, 54]
    assert max(delays) == jobs.LONGEST_DELAY
    assert (job.attempts, job.error) == (jobs.MOST_ATTEMPTS, "ZeroDivisionError: division by zero")
    assert caplog.text.count("Traceback") == 1


def test_people_take_turns_and_whoever_is_waiting_goes_first(club):
    for subject, owner in ("1a", "2a", "3a", "4b", "5c"):
        jobs.add("review", subject, club.now, owner)
    jobs.hurry(jobs.new("review", "5", club.now))
    taker = runner.Runner()
    taker._last_turn["review", "a"] = 1
    assert [job.subject for job in taker.in_turn(due(job_kinds(), [], club.now))] == list("54123")
    assert [job.subject for job in due([], job_kinds(), club.now)] == ["5"]


def test_the_load_is_high_when_many_commands_come_in_a_moment():
    load = Load()
    load.note_commands(COMMANDS - 1, 0)
    assert not load.is_high(0)
    load.note_commands(1, 0)
    assert (load.is_high(SECONDS / 2), load.is_high(SECONDS)) == (True, False)


@pytest.mark.parametrize(
    ("options", "kind"),
    [({"rounds": 3}, "review"), ({"rounds": 4}, "long_review"), ({"pegs": 5}, "large_review")],
)
def test_a_quick_review_queues_apart_from_slow_ones(options, kind):
    table = Table("race", BOB, CAT, DAN, seats=4, clock=10, **options).start_race()
    while not table.game.ended:
        table.wait(30)
    job = reviews.job_for(table.game, table.now)
    assert (job.kind, job.owner) == (kind, ANN.id)
