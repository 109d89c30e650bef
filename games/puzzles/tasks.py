"""Puzzle tasks for worker processes. The solver is imported only when a task runs."""

from games.engine import Rules
from games.engine.explaining import walk_through
from games.engine.puzzles import History, Puzzle

# Past this many rows or codes, a walk-through that tries every possibility could take minutes.
_MOST_ROWS_FOR_CASES, _MOST_CODES_FOR_CASES = 10, 50_000


def try_puzzle(rating: float, seed: int) -> Puzzle | None:
    from games.solver import puzzles

    return puzzles.try_puzzle(rating, seed)


def make_puzzle(rating: float, seed: int, seconds: float) -> Puzzle:
    from games.solver import puzzles

    return puzzles.make_puzzle(rating, seed, seconds)


def first_mistake(rules: Rules, history: History, secret: str, given: int) -> Puzzle | None:
    """Return a puzzle from the first time that only one code fitted and the player missed it."""
    from games.solver import puzzles

    played = puzzles.first_mistake(rules, history, given)
    return None if played is None else Puzzle(rules, history[:played], secret, [])


def explain(rules: Rules, history: History, answer: str) -> Puzzle:
    small = len(history) <= _MOST_ROWS_FOR_CASES and rules.size <= _MOST_CODES_FOR_CASES
    return Puzzle(rules, history, answer, walk_through(rules, history, answer, 6 if small else 2))
