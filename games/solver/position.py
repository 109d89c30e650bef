"""Finding the best guess in a position, by proof where that is quick and else by estimate."""

import math
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from games.engine.codes import Feedback, Rules
from games.solver.codebook import Codebook, Codes, codebook
from games.solver.estimate import good_guess, likely_totals
from games.solver.narrowing import History, candidates, narrow
from games.solver.openings import pattern_of, stored_totals
from games.solver.search import OutOfReach, Search
from games.solver.symmetry import Symmetry

# One proof may take this much work, about 0.1 s, on boards whose openings are not stored.
BUDGET = 100_000_000
_MOST_CODES = 300


class Choice(NamedTuple):
    """A guess, and how many guesses find the code on average when it comes first."""

    guess: int
    expected: float
    proven: bool


class Advice(NamedTuple):
    code: str
    possible: int
    proven: bool


class Position:
    def __init__(
        self, book: Codebook, codes: Codes, symmetry: Symmetry, search: Search | None = None
    ) -> None:
        self.book = book
        self.codes = codes
        self._symmetry = symmetry
        self._search = search
        self._stored = stored_totals(book.rules)

    @classmethod
    def reached(cls, rules: Rules, history: History = ()) -> Self:
        book = codebook(rules)
        symmetry = Symmetry(book)
        for guess, _ in history:
            symmetry = symmetry.after(book.number(guess))
        return cls(book, candidates(book, history), symmetry)

    def after(self, guess: str, feedback: Feedback) -> "Position":
        codes = narrow(self.book, self.codes, guess, feedback)
        if len(codes) == len(self.codes):
            return self
        symmetry = self._symmetry.after(self.book.number(guess))
        return Position(self.book, codes, symmetry, self._search if self.best.proven else None)

    @cached_property
    def best(self) -> Choice:
        if self._stored and self._is_opening:
            return self.weigh(self.book.number(min(self._stored, key=self._stored.__getitem__)))
        if self._stored or len(self.codes) <= _MOST_CODES:
            with suppress(OutOfReach):
                total, guess = self._funded_search().solve(self.codes, self._symmetry)
                return Choice(guess, total / len(self.codes), True)
        return self._estimate(good_guess(self.book, self.codes))

    @cached_property
    def is_settled(self) -> bool:
        """Return whether `best` is proven and the search had enough budget left to break ties."""
        return self.best.proven and (self._search is None or self._search.budget >= 0)

    def weigh(self, guess: int) -> Choice:
        """Return the average guesses needed if this one is next. It is never better than `best`."""
        size = len(self.codes)
        if self._stored and self._is_opening:
            return Choice(guess, self._stored[pattern_of(self.book.text(guess))] / size, True)
        if self.parts(guess) == 1 and guess not in self.codes:
            return Choice(guess, 1 + self.best.expected, self.best.proven)
        if self.best.proven:
            with suppress(OutOfReach):
                total = self._funded_search().total_with(self.codes, guess, self._symmetry)
                return Choice(guess, total / size, True)
        return Choice(guess, max(self._estimate(guess).expected, self.best.expected), False)

    def proven_split(self) -> list["Position"]:
        """Return the position after each answer to the proven best guess, except a win."""
        guess = self.best.guess
        answers = self.book.answers_to(guess, self.codes)
        symmetry = self._symmetry.after(guess)
        return [
            Position(self.book, self.codes[answers == answer], symmetry, self._search)
            for answer in np.unique(answers[answers != self.book.win])
        ]

    def parts(self, guess: int) -> int:
        return int(np.count_nonzero(self.book.part_sizes(np.array([guess]), self.codes)))

    @property
    def _is_opening(self) -> bool:
        return len(self.codes) == self.book.rules.size

    def _funded_search(self) -> Search:
        self._search = self._search or Search(self.book, self.codes)
        self._search.budget = math.inf if self._stored else BUDGET
        return self._search

    def _estimate(self, guess: int) -> Choice:
        sizes = self.book.part_sizes(np.array([guess]), self.codes)
        total = round(float(likely_totals(self.book.rules, sizes)[0]), 6)
        return Choice(guess, total / len(self.codes), False)


def best_guess(rules: Rules, history: History) -> Advice:
    position = Position.reached(rules, history)
    best = position.best
    return Advice(position.book.text(best.guess), len(position.codes), best.proven)


def par(rules: Rules) -> float:
    """Return how many guesses perfect play needs on average."""
    return Position.reached(rules).best.expected
