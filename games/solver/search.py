"""The exact search: the fewest guesses in total that find every code of a set.

Branch and bound on whole numbers. A set is a Python integer with a bit for each code, which
makes it quick to split and to remember.
"""

import math
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, lru_cache

import numpy as np

from games.solver.codebook import Answers, Bits, Codebook, Codes, Sizes
from games.solver.symmetry import LARGEST_BOARD, Symmetry

UNLIMITED = 1 << 60
# Work is counted, not timed, so that a result is the same on any machine. A unit is one pair of
# guess and secret looked up; these are the costs of the other steps in that unit.
_SCORING, _TALLYING, _STEP = 12, 3, 20_000
_FEW = 7
_BATCH = 4096
_WORTH_SYMMETRY = 24


class OutOfReach(Exception):
    """The search ran out of budget. The results that it had already proved are still valid."""


class Search:
    """A search among the subsets of `codes`, in which any code of the board may be guessed."""

    def __init__(self, book: Codebook, codes: Codes, budget: float = math.inf) -> None:
        self.budget = budget
        self._book = book
        self._codes = codes
        self._floors: dict[int, int] = {}
        self._best: dict[int, int] = {}
        self._masks: dict[int, list[int]] = {}

    def solve(self, codes: Codes, symmetry: Symmetry) -> tuple[int, int]:
        """Return the least total of guesses for these codes, and a guess that achieves it.

        Of equally good guesses it names a possible code if there is one, and then the lowest.
        """
        if len(codes) <= 2:
            return 2 * len(codes) - 1, int(codes[0])
        subset = self._subset(codes)
        total = self._total(subset, UNLIMITED, symmetry)
        if total > 2 * len(codes) or len(codes) > _FEW:
            with suppress(OutOfReach):
                self._break_tie(subset, total, symmetry)
        return total, self._best[subset]

    def total_with(self, codes: Codes, guess: int, symmetry: Symmetry) -> int:
        """Return the least total for these codes when this guess comes first."""
        parts = self._split(self._subset(codes), guess)
        return len(codes) + self._sum(parts, UNLIMITED, symmetry.after(guess))

    def _total(self, subset: int, limit: int, symmetry: Symmetry) -> int:
        """Return the least total if below `limit`, or else a lower bound of at least `limit`."""
        floor = self._floor(subset)
        size = subset.bit_count()
        if floor >= limit or size <= 2 or subset in self._best:
            return floor
        best, tried = None, set()
        for bound, guess in self._promising(subset, limit, symmetry):
            if bound >= limit or floor >= limit:
                break
            parts = self._split(subset, guess)
            if (split := frozenset(parts)) in tried:
                continue
            tried.add(split)
            total = size + self._sum(parts, limit - size, symmetry.after(guess))
            if total < limit:
                limit, best = total, guess
        self._floors[subset] = limit
        if best is not None:
            self._best[subset] = best
        return limit

    def _break_tie(self, subset: int, total: int, symmetry: Symmetry) -> None:
        possible = set(self._codes[self._members(subset)].tolist())
        rivals = [guess for _, guess in self._promising(subset, total + 1, symmetry)]
        rest = total - len(possible)
        for guess in sorted(rivals, key=lambda guess: (guess not in possible, guess)):
            if self._sum(self._split(subset, guess), rest + 1, symmetry.after(guess)) == rest:
                self._best[subset] = guess
                return

    def _sum(self, parts: list[int], limit: int, symmetry: Symmetry) -> int:
        """Sum `_total` over the parts, trying cheap bounds first to reach `limit` early."""
        capacity = _capacity(self._book.win - 1, len(self._codes))[1]
        floors = [self._floors.get(part) or capacity[part.bit_count()] for part in parts]
        total = sum(floors)
        for n, part in enumerate(parts):
            if total >= limit:
                return total
            total -= floors[n]
            floors[n] = self._floor(part)
            total += floors[n]
        for part, floor in zip(parts, floors, strict=True):
            if total >= limit:
                break
            total += self._total(part, limit - total + floor, symmetry) - floor
        return total

    def _floor(self, subset: int) -> int:
        """Return a lower bound on the total, from the most parts that any guess makes."""
        size = subset.bit_count()
        if size <= 2:
            return 2 * size - 1
        if subset not in self._floors:
            self._floors[subset] = self._settle_few(subset) or self._count_parts(subset)
        return self._floors[subset]

    def _settle_few(self, subset: int) -> int | None:
        """Return a small set's exact total if one of its codes separates all, or all but two."""
        size = subset.bit_count()
        if size > _FEW:
            return None
        most, best, rest = 0, 0, subset
        while rest and most < size - 1:
            guess = int(self._codes[(rest & -rest).bit_length() - 1])
            rest &= rest - 1
            if (parts := len(self._split(subset, guess))) > most:
                most, best = parts, guess
        if most < size - 2:
            return None
        self._best[subset] = best
        return 3 * size - 2 - most

    def _count_parts(self, subset: int) -> int:
        members = self._members(subset)
        parts, credit = self._credit(members)
        size = len(members)
        capacity = _capacity(int(parts.max()), len(self._codes))[1]
        return max(3 * size - int(credit.max()), capacity[size])

    def _credit(self, members: Codes) -> tuple[Answers, Answers]:
        """Return each guess's number of parts, and its credit: one more if the guess may win.

        A part of m codes needs at least 2m − 1 more guesses, so n codes need 3n − credit.
        """
        self._spend(_STEP + len(members) * len(self._guesses))
        marks = np.bitwise_or.reduce(self._marks.take(members, 0))
        parts = np.bitwise_count(marks)
        return parts, parts + (marks >= 1 << self._book.win)

    def _promising(self, subset: int, limit: int, symmetry: Symmetry) -> Iterator[tuple[int, int]]:
        """Return (lower bound, guess) for each guess that might beat the limit, lowest first."""
        members = self._members(subset)
        size = len(members)
        parts, credit = self._credit(members)
        hopeful = credit > max(1, min(3 * size - limit, 99))
        if size >= _WORTH_SYMMETRY and symmetry.distinct is not None:
            columns = symmetry.distinct[hopeful[symmetry.distinct]]
        else:
            columns = hopeful.nonzero()[0]
        self._spend(3 * _STEP + _TALLYING * (size + self._book.win) * len(columns))
        table = self._table.take(members, 0)
        capacity = _capacity(min(int(parts.max()), self._book.win - 1), len(self._codes))[0]
        ranked: list[tuple[int, int, int]] = []
        for start in range(0, len(columns), _BATCH):
            batch = columns[start : start + _BATCH]
            sizes = _tally(table.take(batch, 1), self._book.win)
            bounds = size + capacity.take(sizes).sum(0)
            keep = (bounds < limit).nonzero()[0]
            spreads = np.square(sizes.take(keep, 1), dtype=np.intp).sum(0)
            guesses = self._guesses[batch[keep]]
            ranked += zip(bounds[keep].tolist(), spreads.tolist(), guesses.tolist(), strict=True)
        return ((bound, guess) for bound, _, guess in sorted(ranked))

    def _split(self, subset: int, guess: int) -> list[int]:
        """Return the parts that a guess leaves to be solved, largest first."""
        self._spend(_STEP // 4)
        if guess not in self._masks:
            self._spend(2 * _STEP)
            answers = self._book.answers_to(guess, self._codes)
            rows = np.packbits(answers == np.arange(self._book.win)[:, None], 1, "little")
            masks = (int.from_bytes(row.tobytes(), "little") for row in rows)
            self._masks[guess] = [mask for mask in masks if mask]
        parts = [part for mask in self._masks[guess] if (part := subset & mask)]
        parts.sort(key=int.bit_count, reverse=True)
        return parts

    def _subset(self, codes: Codes) -> int:
        bits = np.packbits(np.isin(self._codes, codes), bitorder="little")
        return int.from_bytes(bits.tobytes(), "little")

    def _members(self, subset: int) -> Codes:
        packed = np.frombuffer(subset.to_bytes(len(self._codes) // 8 + 1, "little"), np.uint8)
        return np.unpackbits(packed, bitorder="little").view(bool).nonzero()[0]

    def _spend(self, work: int) -> None:
        self.budget -= work
        if self.budget < 0:
            raise OutOfReach

    @cached_property
    def _guesses(self) -> Codes:
        # `Symmetry.distinct` uses codes as column numbers, so small boards need a column per code.
        if self._book.rules.size <= LARGEST_BOARD:
            return self._book.everything
        return self._book.useful_guesses(self._codes)

    @cached_property
    def _table(self) -> Answers:
        self._spend(_SCORING * len(self._codes) * len(self._guesses))
        return self._book.answers(self._codes, self._guesses)

    @cached_property
    def _marks(self) -> Bits:
        """Return the table with each answer as a bit, so that OR collects a column's answers."""
        marks: Bits = np.min_scalar_type(1 << self._book.win).type(1) << self._table
        return marks


def _tally(table: Answers, win: int) -> Sizes:
    """Count each answer except a win in each column. This beats bincount on few rows."""
    answers = np.arange(win, dtype=np.uint8)[:, None, None]
    sizes: Sizes = (table == answers).view(np.uint8).sum(1, dtype=np.min_scalar_type(len(table)))
    return sizes


@lru_cache(maxsize=256)
def _capacity(branches: int, most: int) -> tuple[Sizes, list[int]]:
    """Return the least total for each number of codes, if each guess has `branches` answers."""
    depths: list[int] = []
    depth = 0
    while len(depths) < most:
        depths += [depth + 1] * min(branches**depth, most - len(depths))
        depth += 1
    totals = np.cumsum([0, *depths])
    return totals, totals.tolist()
