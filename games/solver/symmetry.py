"""Skipping equivalent guesses, which differ by a swap of places or colours that changes no row."""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise, permutations

import numpy as np

from games.solver.codebook import Codebook, Codes

Places = tuple[int, ...]

# Symmetry is not used above this many codes: the sets searched there are too small to benefit.
LARGEST_BOARD = 6000


class Symmetry:
    """The places and colours that are interchangeable after some guesses, computed lazily."""

    def __init__(self, book: Codebook, before: "Symmetry | None" = None, guess: int = 0) -> None:
        self._book = book
        self._before = before
        self._guess = guess

    def after(self, guess: int) -> "Symmetry":
        return Symmetry(self._book, self, guess)

    @cached_property
    def distinct(self) -> Codes | None:
        """Return one guess from each group of equivalent ones, or None if all must be tried."""
        if self._book.rules.size > LARGEST_BOARD:
            return None
        if self._before and self._before.distinct is None:
            return None
        images = list(self._images())
        if not images:
            return None
        lowest = self._book.everything
        while True:
            lower = np.minimum(lowest, lowest[images].min(0))
            if np.array_equal(lower, lowest):
                return np.flatnonzero(lowest == self._book.everything)
            lowest = lower[lower]

    def _images(self) -> Iterator[Codes]:
        """Yield, for each of a few symmetries, the code that it turns every code into.

        Every other symmetry is a combination of these few.
        """
        book = self._book
        places = tuple(range(book.rules.pegs))
        unused = [c for c in range(book.rules.colours) if c not in self._swaps[places]]
        swaps = [(places, {a: b, b: a}) for a, b in pairwise(unused)]
        swaps += [swap for swap in self._swaps.items() if swap[0] != places]
        for order, recolour in swaps:
            palette = np.array([recolour.get(c, c) for c in range(book.rules.colours)], np.uint8)
            yield book.numbers(palette.take(book.digits[list(order)]))

    @cached_property
    def _swaps(self) -> dict[Places, dict[int, int]]:
        """Map each reordering of places to the change of colours that undoes it on every guess."""
        if self._before is None:
            orders = permutations(range(self._book.rules.pegs))
            return {order: {} for order in orders if _moved(order) <= 4}
        guess = self._book.digits[:, self._guess].tolist()
        swaps = {}
        for order, before in self._before._swaps.items():
            recolour = dict(before)
            pairs = zip(order, guess, strict=True)
            undone = all(recolour.setdefault(guess[place], to) == to for place, to in pairs)
            if undone and len(set(recolour.values())) == len(recolour):
                swaps[order] = recolour
        return swaps


def _moved(order: Places) -> int:
    return sum(place != source for place, source in enumerate(order))
