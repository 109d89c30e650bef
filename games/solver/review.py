"""Reviewing a board row by row: what each guess cost, and how lucky its feedback was."""

from collections.abc import Sequence

from games.engine.codes import Rules, score
from games.engine.solver_shapes import RowReview
from games.solver.narrowing import History
from games.solver.position import Position

FEW_CODES = 8


def review_board(rules: Rules, secret: str, guesses: Sequence[str]) -> list[RowReview]:
    before = Position.reached(rules)
    book = before.book
    rows: list[RowReview] = []
    for code in guesses:
        feedback = score(secret, code)
        played = before.weigh(book.number(code))
        best = played if played.expected <= before.best.expected else before.best
        after = before.after(code, feedback)
        still_needed = 0 if code == secret else after.best.expected
        ruled_out_by = _first_contradicted(code, rows)
        few = len(after.codes) <= FEW_CODES
        rows.append(
            {
                "code": code,
                "exact": feedback.exact,
                "misplaced": feedback.misplaced,
                "before": len(before.codes),
                "after": len(after.codes),
                "possible": ruled_out_by is None,
                "ruled_out_by": ruled_out_by,
                "left": [book.text(left) for left in after.codes] if few else None,
                "best": book.text(best.guess),
                "parts": before.parts(played.guess),
                "best_parts": before.parts(best.guess),
                "loss": _tidy(played.expected - best.expected),
                "luck": _tidy(played.expected - 1 - still_needed),
                "proven": played.proven,
            }
        )
        before = after
    return rows


def last_loss(rules: Rules, history: History) -> float:
    """Return the `loss` that a review will give the last guess, without knowing the secret."""
    before = Position.reached(rules, history[:-1])
    played = before.weigh(before.book.number(history[-1][0]))
    return _tidy(max(0, played.expected - before.best.expected))


def _first_contradicted(code: str, rows: list[RowReview]) -> int | None:
    for number, row in enumerate(rows, 1):
        if score(code, row["code"]) != (row["exact"], row["misplaced"]):
            return number
    return None


def _tidy(guesses: float) -> float:
    """Round away floating-point error, and turn a negative zero into zero."""
    return round(guesses, 12) + 0.0
