"""Reviews in the making. Each is worked out once, however many people ask for it."""

import logging
import threading
from concurrent.futures import Future, ThreadPoolExecutor

from django.db import connection

from games.access import limits
from games.actions.reviews import store_review
from games.analysis import workers
from games.analysis.advice import wait_for
from games.analysis.tasks import work_out
from games.engine import PRESETS, Game, Rules, Viewer
from games.engine.codes import check_solvable
from games.engine.refusals import Unavailable
from games.engine.solver_shapes import GameReview
from games.engine.visibility import check_reviewable
from games.queries.reviews import stored_review
from games.runtime import clock

logger = logging.getLogger(__name__)

PATIENCE = 1
MOST_WAITING = 32


class Desk:
    """The reviews that one pool has in hand. They take turns, a board at a time."""

    def __init__(self, pool: workers.Pool) -> None:
        self._pool = pool
        self._clerks = ThreadPoolExecutor(MOST_WAITING, "review")
        self._lock = threading.Lock()
        self.in_hand: dict[str, Future[GameReview]] = {}

    def begin(self, game: Game) -> Future[GameReview]:
        with self._lock:
            if game.id not in self.in_hand:
                if len(self.in_hand) >= MOST_WAITING:
                    raise Unavailable("Many reviews are being worked out. Try again in a moment.")
                self.in_hand[game.id] = self._clerks.submit(self._make, game)
            return self.in_hand[game.id]

    def _make(self, game: Game) -> GameReview:
        try:
            data = work_out(game, self._pool.run)
            store_review(game, data)
            return data
        except Exception as error:
            if not isinstance(error, workers.Stopping):
                logger.exception("The review of game %s failed", game.id)
            raise Unavailable("The review could not be worked out just now. Try again.") from error
        finally:
            with self._lock:
                del self.in_hand[game.id]
            connection.close()


small_boards, large_boards = Desk(workers.small_reviews), Desk(workers.large_reviews)


def is_small(rules: Rules) -> bool:
    return rules.size <= PRESETS["classic"].size


def review_for(game: Game, viewer: Viewer, asker: str) -> GameReview | None:
    """The review, or None if it is not ready within a second. New work counts against `asker`."""
    check_reviewable(game, viewer, clock.now())
    check_solvable(game.options.rules)
    desk = small_boards if is_small(game.options.rules) else large_boards
    # In this order: a review leaves the desk only after it is stored.
    work = desk.in_hand.get(game.id)
    if work is None:
        if stored := stored_review(game.id):
            return stored
        limits.spend("reviews", asker)
        work = desk.begin(game)
    try:
        return wait_for(work, PATIENCE)
    except TimeoutError:
        return None
