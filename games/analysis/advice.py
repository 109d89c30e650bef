"""The solver in mid-game: a hint for a solo player, and the codes left for a duel's maker.

These wait for a worker, so they are for a request's own thread and never for the event loop.
"""

import logging
import threading
from collections.abc import Callable
from functools import lru_cache, partial
from typing import TypeVar

from games.actions.hints import mark_assisted
from games.actions.reading import read_game
from games.analysis import tasks, workers
from games.engine import Game, Person, Rules, Viewer, view
from games.engine.insight import check_insight
from games.engine.play import take_hint
from games.engine.refusals import Unavailable
from games.engine.solver_shapes import Hint, Insight
from games.runtime import clock, database

logger = logging.getLogger(__name__)

T = TypeVar("T")

MOST_WAITING = 64
_places = threading.BoundedSemaphore(MOST_WAITING)


def hint_for(game_id: str, person: Person) -> Hint:
    """The game is marked only once there is a hint to give, and before it is given."""
    now = clock.now()
    game, viewer = read_game(game_id, person.id, now)
    take_hint(game, person, now)
    hint = ask(partial(tasks.hint, game.options.rules, _history(game, viewer, now)))
    mark_assisted(game_id, person, clock.now())
    return hint


def insight_for(game_id: str, player: str) -> Insight:
    now = clock.now()
    game, viewer = read_game(game_id, player, now)
    check_insight(game, player)
    return _insight(game.options.rules, len(game.rounds), _history(game, viewer, now))


@lru_cache(maxsize=1024)
def _insight(rules: Rules, round_number: int, history: tasks.History) -> Insight:
    return ask(partial(tasks.insight, rules, round_number, history))


def _history(game: Game, viewer: Viewer, now: float) -> tasks.History:
    (board,) = view(game, viewer, now)["rounds"][-1]["boards"]
    return tasks.history_of(board)


def ask(job: Callable[[], T], pool: workers.Pool = workers.play) -> T:
    if not _places.acquire(blocking=False):
        raise Unavailable("The solver is busy. Try again in a moment.")
    try:
        # Without a pooled connection, or enough waiting requests would stop play.
        database.release()
        return pool.run(job)
    except Exception as error:
        is_ours = not isinstance(error, workers.WorkerLost)
        logger.error("The solver failed: %s", error, exc_info=is_ours)
        raise Unavailable("The solver could not work that out just now. Try again.") from error
    finally:
        _places.release()
