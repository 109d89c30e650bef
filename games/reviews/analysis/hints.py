"""The solver in mid-game: a hint for a solo player, and the codes left for a duel's maker.

These wait for a worker, so they are for a request's own thread and never for the event loop.
"""

from functools import lru_cache, partial

from games.engine import Game, Person, Rules, Viewer, view
from games.engine.play import take_hint
from games.engine.solver_shapes import Hint, Insight
from games.engine.visibility import check_insight
from games.play.actions.reading import read_game
from games.reviews.actions.games import mark_assisted
from games.runtime import clock
from games.workers import tasks
from games.workers.asking import ask
from games.workers.pools import play_pool


def hint_for(game_id: str, person: Person) -> Hint:
    """Return a hint. The game is marked as assisted only if the solver has produced one."""
    now = clock.now()
    game, viewer = read_game(game_id, person.id, now)
    take_hint(game, person, now)
    rules, history = game.options.rules, _history(game, viewer, now)
    hint = ask(partial(tasks.hint, rules, history), play_pool(rules), person.id)
    mark_assisted(game_id, person, clock.now())
    return hint


def insight_for(game_id: str, player: str) -> Insight:
    now = clock.now()
    game, viewer = read_game(game_id, player, now)
    check_insight(game, player)
    found = _insight(game.options.rules, len(game.rounds), _history(game, viewer, now), player)
    # Finding a code that fits is the maker's part of a chase, so none is listed.
    return {**found, "codes": None} if game.mode.code_moves else found


@lru_cache(maxsize=1024)
def _insight(rules: Rules, round_number: int, history: tasks.History, player: str) -> Insight:
    return ask(partial(tasks.insight, rules, round_number, history), play_pool(rules), player)


def _history(game: Game, viewer: Viewer, now: float) -> tasks.History:
    (board,) = view(game, viewer, now)["rounds"][-1]["boards"]
    return tasks.history_of(board)
