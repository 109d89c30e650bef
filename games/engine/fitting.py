"""Whether the keys so far leave only one code, on a board of any size.

This runs while a guess is being stored, so it cannot list a board's codes as the solver does. It
first chooses how many pegs of each colour a code has, and then where they go.
"""

from collections.abc import Iterator, Sequence
from itertools import islice

from games.engine.codes import Rules
from games.engine.state import Row

# Other games wait while the search runs, so it gives up after this many steps. Only boards far
# larger than any preset can need so many.
MOST_STEPS = 10_000


def only_one_fits(rules: Rules, rows: Sequence[Row]) -> bool:
    """Return whether the rows are known to leave a single code.

    The search never sees the secret, so neither its result nor its running time can reveal it.
    """
    search = _Search(rules, rows)
    return len(list(islice(search.codes(), 2))) == 1 and search.steps <= MOST_STEPS


class _Search:
    def __init__(self, rules: Rules, rows: Sequence[Row]) -> None:
        self.rules, self.rows, self.steps = rules, rows, 0
        self.uses = {c: [row.code.count(c) for row in rows] for c in rules.letters}

    def codes(self) -> Iterator[str]:
        keys = [row.exact + row.misplaced for row in self.rows]
        unread = [self.rules.pegs] * len(self.rows)
        for pegs in self._colourings("", self.rules.letters, keys, unread):
            yield from self._orders("", pegs, [row.exact for row in self.rows])

    def _colourings(
        self, pegs: str, colours: str, keys: list[int], unread: list[int]
    ) -> Iterator[str]:
        """Yield each way to complete `pegs` from `colours` that gives every row its total of keys.

        For each row, `keys` counts the keys still to earn, and `unread` its pegs in `colours`.
        """
        self.steps += 1
        holes = self.rules.pegs - len(pegs)
        if self.steps > MOST_STEPS or not _within(keys, holes):
            return
        if not holes:
            yield pegs
        elif colours and all(owed <= most for owed, most in zip(keys, unread, strict=True)):
            uses = self.uses[colours[0]]
            later = [count - used for count, used in zip(unread, uses, strict=True)]
            for count in range((holes if self.rules.repeats else 1) + 1):
                owed = [key - min(count, used) for key, used in zip(keys, uses, strict=True)]
                yield from self._colourings(pegs + colours[0] * count, colours[1:], owed, later)

    def _orders(self, placed: str, pegs: str, exact: list[int]) -> Iterator[str]:
        """Yield each order of `pegs` after `placed` that earns the `exact` keys each row lacks."""
        self.steps += 1
        if self.steps > MOST_STEPS or not _within(exact, len(pegs)):
            return
        if not pegs:
            yield placed
        place = len(placed)
        for peg in dict.fromkeys(pegs):
            owed = [n - (row.code[place] == peg) for n, row in zip(exact, self.rows, strict=True)]
            yield from self._orders(placed + peg, pegs.replace(peg, "", 1), owed)


def _within(counts: list[int], most: int) -> bool:
    return not counts or (min(counts) >= 0 and max(counts) <= most)
