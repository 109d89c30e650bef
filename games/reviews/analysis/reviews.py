"""Reviews. Each is a stored job, so it is worked out once, however many people ask for it."""

import threading
import time
from functools import partial

from cachetools import LRUCache

from games.access import limits
from games.engine import Game, Viewer
from games.engine.codes import check_solvable
from games.engine.refusals import Unavailable
from games.engine.solver_shapes import ChaseReview, GameReview
from games.engine.visibility import check_reviewable
from games.jobs import actions as jobs
from games.jobs.queries import find
from games.reviews.actions.reviews import job_for
from games.reviews.queries import stored_review
from games.runtime import clock, database
from games.workers import tasks
from games.workers.asking import ask
from games.workers.pools import play_pool

# A request checks for the review after each of these pauses, in seconds, and then gives up.
PAUSES = (0.05, 0.1, 0.15, 0.3, 0.4)

# A chase's review only counts codes, which is quick, so it is cached and never stored.
_chase_reviews: LRUCache[str, ChaseReview] = LRUCache(maxsize=256)
_lock = threading.Lock()


def review_for(game: Game, viewer: Viewer, asker: str) -> GameReview | None:
    """Return the review, or None if it takes over a second. New work counts against `asker`."""
    check_reviewable(game, viewer, clock.now())
    check_solvable(game.options.rules)
    wanted = job_for(game, clock.now(), asker)
    # Look for the job before the review: it is deleted only after its review has been stored.
    job = find(wanted.kind, game.id)
    if stored := stored_review(game.id):
        return stored
    if job and job.error and not job.process:
        raise Unavailable("The review could not be worked out just now. Try again.")
    if job is None:
        limits.spend("reviews", asker)
    if job is None and isinstance(asker, limits.Address):
        # An anonymous asker may be a crawler, so the job becomes urgent only if they ask again.
        jobs.add_all([wanted])
    elif not (job and job.urgent):
        jobs.hurry(wanted)
    for pause in PAUSES:
        database.release()
        time.sleep(pause)
        if stored := stored_review(game.id):
            return stored
    return None


def chase_review_for(game: Game, viewer: Viewer, asker: str) -> ChaseReview:
    """Return the review of an ended chase. New work counts against `asker`."""
    check_reviewable(game, viewer, clock.now())
    check_solvable(game.options.rules)
    with _lock:
        review = _chase_reviews.get(game.id)
    if review is None:
        limits.spend("reviews", asker)
        run = partial(ask, pool=play_pool(game.options.rules), owner=asker)
        review = tasks.work_out_chase(game, run)
        with _lock:
            _chase_reviews[game.id] = review
    return review
