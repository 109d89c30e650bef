"""The coach of a solo game, "Try again from here", and grades."""

from functools import partial
from secrets import randbits

from games.engine import Game, Person, Viewer, coaching, parse_code, view
from games.engine.codes import check_solvable
from games.engine.explaining import clues_of
from games.engine.play import take_hint
from games.engine.refusals import Forbidden
from games.engine.visibility import check_reviewable
from games.play.actions.reading import read_game
from games.reviews.actions import games as actions
from games.reviews.actions.games import mark_assisted
from games.reviews.analysis.reviews import review_for
from games.reviews.queries import is_hidden
from games.reviews.words.explanations import ObjectionView, explain_objection
from games.reviews.words.grades import GradeView, grades_in
from games.runtime import clock
from games.workers import tasks
from games.workers.asking import ask
from games.workers.pools import review_pool
from games.workers.tasks import draw_fitting


def coach(game_id: str, person: Person, text: str | None) -> ObjectionView | None:
    """Mark the game as assisted, and say why an earlier row rules this one out, if one does."""
    now = clock.now()
    game, viewer = read_game(game_id, person.id, now)
    marked, rules = take_hint(game, person, now), game.options.rules
    code = None if text is None else parse_code(text, rules)
    if marked is not game:
        mark_assisted(game_id, person, now)
    (board,) = view(game, viewer, now)["rounds"][-1]["boards"]
    return explain_objection(rules, clues_of(tasks.history_of(board)), code) if code else None


def may_try_again(game: Game, now: float) -> bool:
    return not (game.shared and is_hidden(game.shared.id, now))


def try_again(game_id: str, person: Person, round_number: int, seat: int, row: int) -> Game:
    now = clock.now()
    game, viewer = read_game(game_id, person.id, now)
    check_reviewable(game, viewer, now)
    if not may_try_again(game, now):
        raise Forbidden("Others can still try this code. Come back when it has closed.")
    check_solvable(game.options.rules)
    rows = coaching.rows_before(game, round_number, seat, row)
    history = tasks.history_in(rows)
    draw = partial(draw_fitting, game.options.rules, history, randbits(64))
    secret = ask(draw, review_pool(game.options.rules), person.id)
    return actions.play_on(game, rows, secret, person, clock.now())


def grades_for(game: Game, viewer: Viewer, asker: str) -> list[GradeView] | None:
    """Return the game's grades, or None if its review is not ready. A chase has none."""
    if game.mode.code_moves:
        check_reviewable(game, viewer, clock.now())
        return []
    review = review_for(game, viewer, asker)
    return None if review is None else grades_in(game, review)
