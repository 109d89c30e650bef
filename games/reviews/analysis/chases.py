"""A chase's review. It only counts codes, which is quick, so it is cached and never stored."""

import threading
from functools import partial

from cachetools import LRUCache

from games.access import limits
from games.engine import Game, Viewer
from games.engine.codes import check_solvable
from games.engine.solver_shapes import ChaseReview
from games.engine.visibility import check_reviewable
from games.runtime import clock
from games.workers import tasks
from games.workers.asking import ask
from games.workers.pools import play_pool

_reviews: LRUCache[str, ChaseReview] = LRUCache(maxsize=256)
_lock = threading.Lock()


def chase_review_for(game: Game, viewer: Viewer, asker: str) -> ChaseReview:
    """Return the review of an ended chase. New work counts against `asker`."""
    check_reviewable(game, viewer, clock.now())
    check_solvable(game.options.rules)
    with _lock:
        review = _reviews.get(game.id)
    if review is None:
        limits.spend("reviews", asker)
        run = partial(ask, pool=play_pool(game.options.rules), owner=asker)
        review = tasks.work_out_chase(game, run)
        with _lock:
            _reviews[game.id] = review
    return review
