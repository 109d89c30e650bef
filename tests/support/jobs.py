"""Stored work, with no server to run it."""

from games.features import job_kinds
from games.jobs import actions as jobs
from games.jobs.queries import due
from games.jobs.runner import run
from games.reviews.actions import reviews
from games.runtime import process
from games.workers.tasks import work_out


def run_due(now, kinds=None):
    while waiting := due(kinds or job_kinds(), [], now):
        for job in waiting:
            if jobs.claim(job, process.NAME, now):
                run(job)


def review(game):
    """As the server does once a game has ended."""
    reviews.store_review(game, work_out(game))
