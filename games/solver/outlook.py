"""Forecasting the row on which best play would solve a board, from its guesses and keys alone."""

import math
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from games.engine.codes import Rules
from games.solver.estimate import likely_total
from games.solver.narrowing import History
from games.solver.position import Position


class Finish(NamedTuple):
    """A forecast. `chances` maps each row of the board, from 1, to the chance of solving on it."""

    possible: int
    chances: dict[int, float]
    proven: bool


class Solved(NamedTuple):
    """The number of possible codes that best play finds on one row."""

    row: int
    codes: float
    proven: bool


def finish(rules: Rules, history: History) -> Finish:
    """Forecast a board under play that minimises the average guesses, ignoring the row limit."""
    position = Position.reached(rules, history)
    possible = len(position.codes)
    solves = list(_solves(position, len(history) + 1))
    codes: defaultdict[int, float] = defaultdict(float)
    for solved in solves:
        if solved.codes and solved.row <= rules.rows:
            codes[solved.row] += solved.codes
    chances = {row: codes[row] / possible for row in sorted(codes)}
    return Finish(possible, chances, all(solved.proven for solved in solves))


def _solves(position: Position, row: int) -> Iterator[Solved]:
    if len(position.codes) <= 2:
        yield from (Solved(row + later, 1, True) for later in range(len(position.codes)))
    elif position.is_settled:
        yield Solved(row, int(position.best.guess in position.codes), True)
        for part in position.proven_split():
            yield from _solves(part, row + 1)
    else:
        yield from _estimated(position, row)


def _estimated(position: Position, row: int) -> Iterator[Solved]:
    """Play one guess, then spread each part's codes over the rows around its estimated average.

    This overstates the likeliest row: from Classic's start, row 4 would get 61% and not 48%.
    """
    book = position.book
    sizes = book.part_sizes(np.array([position.best.guess]), position.codes)[0]
    yield Solved(row, int(sizes[-1]), False)
    parts = sizes[:-1][sizes[:-1] > 0]
    for size, total in zip(parts.tolist(), likely_total(book.rules, parts).tolist(), strict=True):
        yield Solved(row + 1, 1, False)
        if size > 1:
            later, whole = math.modf((total - 1) / (size - 1))
            yield Solved(row + int(whole), (size - 1) * (1 - later), False)
            yield Solved(row + int(whole) + 1, (size - 1) * later, False)
