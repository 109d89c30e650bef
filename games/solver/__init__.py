"""Bots, hints and reviews. Every function is pure, and may be sent to another process.

A history is the rows played so far, each a code with its feedback.
"""

from games.engine.solver_shapes import RowReview
from games.solver.bots import bot_guess
from games.solver.chase import bot_answer, review_chase
from games.solver.narrowing import History, codes_left, possible_codes, suspect_rows
from games.solver.outlook import finish
from games.solver.position import Advice, best_guess, par
from games.solver.review import last_loss, review_board

__all__ = [
    "Advice",
    "History",
    "RowReview",
    "best_guess",
    "bot_answer",
    "bot_guess",
    "codes_left",
    "finish",
    "last_loss",
    "par",
    "possible_codes",
    "review_board",
    "review_chase",
    "suspect_rows",
]
