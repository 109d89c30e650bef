"""No kind of job waits behind another, and within a kind the owners take turns."""

from games.features import job_kinds
from games.jobs import actions as jobs
from games.jobs.queries import WINDOW, due
from games.jobs.runner import Runner


def test_a_backlog_of_reviews_hides_no_other_kind(club):
    backlog = [jobs.new("review", str(n), club.now - 1, str(n)) for n in range(WINDOW + 100)]
    jobs.add_all([*backlog, jobs.new("push", "p", club.now), jobs.new("judge", "j", club.now)])
    assert {job.kind for job in due(job_kinds(), [], club.now)} == {"review", "push", "judge"}


def test_one_owners_backlog_hides_no_other_owner(club):
    jobs.add_all([jobs.new("review", str(n), club.now - 1, "ann") for n in range(WINDOW + 100)])
    jobs.add("review", "only", club.now, "bob")
    turns = Runner().in_turn(due(job_kinds(), [], club.now))
    assert [job.owner for job in turns[:3]] == ["ann", "bob", "ann"]
