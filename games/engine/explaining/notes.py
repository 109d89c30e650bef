"""What is known of a code: the colours left for each place, and how many of each there may be."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product
from math import prod
from typing import Literal, NamedTuple

from games.engine.codes import Feedback, Rules

History = Iterable[tuple[str, Feedback]]


class Clue(NamedTuple):
    """A row with its keys. `uses` counts each of its colours."""

    row: int
    code: str
    exact: int
    misplaced: int
    uses: Counter[str]

    @property
    def keys(self) -> int:
        return self.exact + self.misplaced

    def places_of(self, colour: str) -> list[int]:
        return [place for place, peg in enumerate(self.code, 1) if peg == colour]


def clues_of(history: History) -> list[Clue]:
    return [Clue(row, code, *keys, Counter(code)) for row, (code, keys) in enumerate(history, 1)]


class Fact(NamedTuple):
    """A claim about one colour. `number` is a place (`at`, `not_at`) or else a count of pegs."""

    kind: Literal["at", "not_at", "least", "most"]
    colour: str
    number: int

    def holds_for(self, code: str) -> bool:
        if self.kind == "least":
            return code.count(self.colour) >= self.number
        if self.kind == "most":
            return code.count(self.colour) <= self.number
        return (code[self.number - 1] == self.colour) == (self.kind == "at")

    @property
    def opposite(self) -> "Fact":
        if self.kind == "least":
            return Fact("most", self.colour, self.number - 1)
        if self.kind == "most":
            return Fact("least", self.colour, self.number + 1)
        return self._replace(kind="not_at" if self.kind == "at" else "at")


class Notes(NamedTuple):
    grid: tuple[str, ...]
    least: dict[str, int]
    most: dict[str, int]

    @classmethod
    def blank(cls, rules: Rules) -> "Notes":
        most = dict.fromkeys(rules.letters, rules.pegs if rules.repeats else 1)
        return cls((rules.letters,) * rules.pegs, dict.fromkeys(rules.letters, 0), most)

    @property
    def solved(self) -> bool:
        return all(len(colours) == 1 for colours in self.grid)

    @property
    def size(self) -> int:
        """Return how many codes the grid allows, ignoring the limits on each colour."""
        return prod(map(len, self.grid))

    @property
    def known(self) -> str:
        """Return the pegs that the code is known to have, in any place."""
        return "".join(colour * count for colour, count in self.least.items())

    def places_for(self, colour: str) -> list[int]:
        return [place for place, colours in enumerate(self.grid, 1) if colour in colours]

    def may_be_exact(self, clue: Clue) -> list[int]:
        return [place for place, peg in enumerate(clue.code, 1) if peg in self.grid[place - 1]]

    def surely_exact(self, clue: Clue) -> list[int]:
        return [place for place, peg in enumerate(clue.code, 1) if peg == self.grid[place - 1]]

    def may_earn(self, clue: Clue) -> dict[str, int]:
        """Return the most keys that each of the row's colours can earn."""
        return {colour: min(uses, self.most[colour]) for colour, uses in clue.uses.items()}

    def surely_earn(self, clue: Clue) -> dict[str, int]:
        return {colour: min(uses, self.least[colour]) for colour, uses in clue.uses.items()}

    def surely_misplaced(self, clue: Clue) -> dict[str, int]:
        """Return the fewest misplaced keys that each of the row's colours must earn."""
        left = self.surely_earn(clue)
        for place in self.may_be_exact(clue):
            left[clue.code[place - 1]] -= 1
        return {colour: count for colour, count in left.items() if count > 0}

    def knows(self, fact: Fact) -> bool:
        kind, colour, number = fact
        if kind == "least":
            return self.least[colour] >= number
        if kind == "most":
            return self.most[colour] <= number
        colours = self.grid[number - 1]
        return colours == colour if kind == "at" else colour not in colours

    def allows(self, code: str) -> bool:
        return all(peg in colours for peg, colours in zip(code, self.grid, strict=True)) and all(
            least <= code.count(colour) <= self.most[colour] for colour, least in self.least.items()
        )

    def codes(self) -> Iterator[str]:
        return filter(self.allows, map("".join, product(*self.grid)))

    def learn(self, facts: Iterable[Fact]) -> "Notes":
        """Return the notes with these facts added and the colour counts updated from the grid."""
        grid, least, most = list(self.grid), dict(self.least), dict(self.most)
        for kind, colour, number in facts:
            if kind == "least":
                least[colour] = max(least[colour], number)
            elif kind == "most":
                most[colour] = min(most[colour], number)
                if number <= 0:
                    grid = [colours.replace(colour, "") for colours in grid]
            elif kind == "at":
                grid[number - 1] = colour if colour in grid[number - 1] else ""
            else:
                grid[number - 1] = grid[number - 1].replace(colour, "")
        left = "".join(grid)
        for colour in least:
            least[colour] = max(least[colour], grid.count(colour))
            most[colour] = min(most[colour], left.count(colour))
        return Notes(tuple(grid), least, most)
