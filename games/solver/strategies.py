"""The published strategies, and what each does against every secret of a board."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

import numpy as np
from typing_extensions import TypedDict

from games.engine.codes import Feedback, Rules, score
from games.solver.codebook import Codes, codebook
from games.solver.estimate import Measure, entropy, pick, shortlist
from games.solver.narrowing import narrow
from games.solver.position import Position
from games.solver.search import OutOfReach, Search
from games.solver.symmetry import Symmetry

MEASURES: dict[str, Measure] = {
    "knuth": lambda sizes: sizes.max(1).astype(float),
    "entropy": lambda sizes: -entropy(sizes),
    "expected-size": lambda sizes: np.square(sizes).sum(1, dtype=float),
    "most-parts": lambda sizes: -(sizes > 0).sum(1, dtype=float),
}
STRATEGIES = ("simple", *MEASURES, "optimal")

# Proving a whole board may take this much work, which is about a minute.
PROOF_BUDGET = 40_000_000_000
_LARGEST_PROOF = 2500
_LARGEST_UNSAMPLED = 50_000


class Tree(TypedDict):
    """A guess, and what follows each feedback other than a win, keyed by "exact,misplaced"."""

    guess: str
    next: dict[str, "Tree"]


class Strategy:
    """A named strategy. `proven` is false if the board is too large to follow it exactly."""

    def __init__(self, rules: Rules, name: str, budget: float = PROOF_BUDGET) -> None:
        self._book = book = codebook(rules)
        self._name = name
        self._proof: Search | None = None
        self.proven = name == "simple" or rules.size <= _LARGEST_UNSAMPLED
        if name == "optimal":
            if rules.size <= _LARGEST_PROOF:
                with suppress(OutOfReach):
                    search = Search(book, book.everything, budget)
                    search.solve(book.everything, Symmetry(book))
                    self._proof = search
            self.proven = self._proof is not None

    def tree(self, on_solved: Callable[[int], object]) -> Tree:
        """Return the whole decision tree, calling `on_solved` with each secret's guess count."""
        return self._grow(self._book.everything, Symmetry(self._book), 1, on_solved)

    def play(self, secret: str) -> Iterator[tuple[str, Feedback, int]]:
        """Yield each guess of one game, with its feedback and how many codes that leaves."""
        book = self._book
        codes, symmetry, code = book.everything, Symmetry(book), None
        while code != secret:
            guess = self._choose(codes, symmetry)
            code = book.text(guess)
            feedback = score(secret, code)
            codes, symmetry = narrow(book, codes, code, feedback), symmetry.after(guess)
            yield code, feedback, len(codes)

    def _grow(
        self, codes: Codes, symmetry: Symmetry, row: int, on_solved: Callable[[int], object]
    ) -> Tree:
        book = self._book
        guess = self._choose(codes, symmetry)
        answers = book.answers_to(guess, codes)
        symmetry = symmetry.after(guess)
        branches = {}
        for answer in sorted(set(answers.tolist())):
            if answer == book.win:
                on_solved(row)
            else:
                exact, misplaced = book.feedbacks[answer]
                part = codes[answers == answer]
                branches[f"{exact},{misplaced}"] = self._grow(part, symmetry, row + 1, on_solved)
        return {"guess": book.text(guess), "next": branches}

    def _choose(self, codes: Codes, symmetry: Symmetry) -> int:
        book = self._book
        if self._name == "simple":
            return int(codes[0])
        if self._proof:
            return self._proof.solve(codes, symmetry)[1]
        if self._name == "optimal":
            return Position(book, codes, symmetry).best.guess
        measure = MEASURES[self._name]
        if self.proven:
            return pick(book, codes, measure, partial(book.useful_guesses, codes))
        return pick(book, codes, measure, partial(shortlist, book, codes, measure))
