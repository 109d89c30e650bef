"""Generating puzzles: sets of rows that exactly one code fits, in which every row is needed."""

import time
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.engine.codes import Rules, draw_code, score
from games.engine.explaining import walk_through
from games.engine.puzzles import History, Puzzle
from games.solver.codebook import answer_of, codebook
from games.solver.narrowing import candidates, narrow

MOST_ROWS, MOST_STEPS = 7, 16
CLOSE = 50


class Recipe(NamedTuple):
    """Settings for puzzles rated `low` to `high`. `plain` is the share of easy rows."""

    low: int
    high: int
    rules: Rules
    plain: float
    cases: int


RECIPES = (
    Recipe(0, 520, Rules(2, 3), 0.5, 0),
    Recipe(430, 650, Rules(2, 4), 0.5, 0),
    Recipe(500, 720, Rules(2, 5), 0.5, 0),
    Recipe(520, 850, Rules(3, 3), 0.5, 0),
    Recipe(600, 1000, Rules(3, 4), 0.6, 0),
    Recipe(700, 1050, Rules(3, 5), 0.6, 0),
    Recipe(800, 1250, Rules(3, 6), 0.5, 1),
    Recipe(850, 1300, Rules(4, 4), 0.5, 1),
    Recipe(900, 1250, Rules(4, 6), 0.8, 0),
    Recipe(1000, 1450, Rules(4, 6, repeats=False), 0.4, 1),
    Recipe(1050, 1550, Rules(4, 5), 0.4, 1),
    Recipe(1200, 1600, Rules(4, 6), 0.5, 1),
    Recipe(1450, 1900, Rules(4, 6), 0.2, 2),
    Recipe(1400, 1750, Rules(5, 6), 0.7, 1),
    Recipe(1550, 2100, Rules(4, 8), 0.4, 3),
    Recipe(1750, 2250, Rules(5, 6), 0.4, 3),
    Recipe(1700, 2050, Rules(5, 8), 0.8, 2),
    Recipe(2000, 9999, Rules(5, 8), 0.6, 4),
)


def _recipe_for(rating: float, rng: Random) -> Recipe:
    return rng.choice([recipe for recipe in RECIPES if recipe.low <= rating <= recipe.high])


def try_puzzle(rating: float, seed: int) -> Puzzle | None:
    """Make one attempt at a puzzle of about this rating, and return None if it fails."""
    rng = Random(seed)
    return draw_puzzle(_recipe_for(rating, rng), rng)


def make_puzzle(rating: float, seed: int, seconds: float) -> Puzzle:
    """Return a puzzle close to this rating, or the nearest found in about `seconds`."""
    rng, until = Random(seed), time.monotonic() + seconds
    found: list[Puzzle] = []
    while True:
        # A player is waiting, so allow at most one trial-and-error step, as those are slow to find.
        recipe = _recipe_for(rating, rng)
        recipe = recipe._replace(cases=min(recipe.cases, 1), plain=max(recipe.plain, 0.6))
        if time.monotonic() > until:
            recipe = recipe._replace(cases=0, plain=0.9)
        if puzzle := draw_puzzle(recipe, rng):
            found.append(puzzle)
        best = min(found, key=lambda each: abs(each.estimate - rating), default=None)
        if best and (abs(best.estimate - rating) <= CLOSE or time.monotonic() > until):
            return best


def draw_puzzle(recipe: Recipe, rng: Random) -> Puzzle | None:
    """Return a random puzzle, or None if it has too many rows or no short explanation."""
    answer = draw_code(recipe.rules, rng)
    history = _draw_rows(recipe, answer, rng)
    if len(history) > MOST_ROWS:
        return None
    steps = walk_through(recipe.rules, history, answer, recipe.cases)
    if steps[-1].kind == "search" or len(steps) > MOST_STEPS:
        return None
    return Puzzle(recipe.rules, history, answer, steps)


def _draw_rows(recipe: Recipe, answer: str, rng: Random) -> History:
    book = codebook(recipe.rules)
    fits: dict[str, NDArray[np.bool_]] = {}

    def left(codes: list[str]) -> int:
        return int(np.logical_and.reduce([fits[code] for code in codes]).sum()) if codes else 2

    rows: list[str] = []
    while left(rows) > 1:
        code = _draw_row(recipe, answer, rows, rng)
        if code != answer and code not in rows:
            answers = book.answers_to(book.number(code), book.everything)
            fits[code] = answers == answer_of(score(answer, code))
            rows.append(code)
    for code in rng.sample(rows, len(rows)):
        if left(fewer := [row for row in rows if row != code]) == 1:
            rows = fewer
    return tuple((code, score(answer, code)) for code in rng.sample(rows, len(rows)))


def _draw_row(recipe: Recipe, answer: str, rows: list[str], rng: Random) -> str:
    """Draw a row. An easy one has few keys or few exact keys, or is one peg from another row."""
    rules = recipe.rules
    if rng.random() >= recipe.plain:
        return draw_code(rules, rng)
    if rows and rng.random() < 0.3:
        row, place = rng.choice(rows), rng.randrange(rules.pegs)
        colours = [colour for colour in rules.letters if rules.repeats or colour not in row]
        return row[:place] + rng.choice(colours) + row[place + 1 :]
    codes = [draw_code(rules, rng) for _ in range(8)]
    if rng.random() < 0.5:
        return min(codes, key=lambda code: sum(score(answer, code)))
    return min(codes, key=lambda code: score(answer, code).exact)


def first_mistake(rules: Rules, history: History, given: int) -> int | None:
    """Return the number of rows before the first miss made with only one code left, or None.

    The first `given` rows were not the player's choice, so none of them is a mistake.
    """
    book = codebook(rules)
    codes = book.everything
    for played, (code, keys) in enumerate(history):
        if len(codes) == 1 and played >= given:
            return None if keys.exact == rules.pegs else played
        codes = narrow(book, codes, code, keys)
    return None


def draw_fitting(rules: Rules, history: History, seed: int) -> str:
    """Return a code chosen uniformly at random from those that fit the rows."""
    book = codebook(rules)
    codes = candidates(book, history)
    return book.text(codes[Random(seed).randrange(len(codes))])
