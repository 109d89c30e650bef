"""Stored work, with no server to run it."""

from games.actions import jobs, reviews
from games.analysis.tasks import work_out
from games.jobs.kinds import KINDS
from games.jobs.runner import run
from games.queries.jobs import due
from games.runtime import process


def run_due(now, kinds=KINDS):
    while waiting := due(kinds, [], now):
        for job in waiting:
            if jobs.claim(job, process.NAME, now):
                run(job)


def review(game):
    """As the server does once a game has ended."""
    reviews.store_review(game, work_out(game))
