"""Keeping a stock of puzzles that a player has not seen."""

from functools import partial
from secrets import randbits

from games import models
from games.engine.puzzles import EASIEST
from games.puzzles import actions, tasks
from games.puzzles.queries import puzzles as queries
from games.runtime import clock, database
from games.workers import pools

DRAWS_A_JOB = 80


def generate(job: models.Job) -> None:
    """Make puzzles near a player's target rating, one task at a time so that reviews can cut in."""
    # This throwaway task starts a worker, which a request needs if the player runs out of puzzles.
    pools.puzzles.run(partial(tasks.try_puzzle, EASIEST, 0))
    lacking: dict[int, int] = {}
    for draw in range(DRAWS_A_JOB):
        if draw % 10 == 0 or not lacking:
            aim = job.data.get("level") or queries.aim_for(job.subject, clock.now())
            lacking = queries.short_bands(job.subject, aim)
        if not lacking:
            return
        band = max(lacking, key=lacking.__getitem__) if draw % 2 else next(iter(lacking))
        database.release()
        made = pools.large_reviews.run(partial(tasks.try_puzzle, band, randbits(64)))
        if made and (band := queries.band_of(made.estimate)) in lacking:
            actions.keep(made, clock.now())
            lacking[band] -= 1
            lacking = {band: count for band, count in lacking.items() if count}
