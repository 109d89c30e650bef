"""One step of an explanation."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, NamedTuple

from games.engine.explaining.notes import Clue, Fact

Kind = Literal[
    # These use one row's total number of keys.
    "no_keys", "all_keys", "one_colour", "keys_needed", "keys_used", "keys_over", "keys_short",
    "keys_fill", "keys_lacking",
    # These use one row's exact or misplaced keys.
    "no_exact", "exact_needed", "exact_used", "not_misplaced", "must_be_exact",
    # These use no row, only what has been deduced so far (the `Notes`).
    "only_place", "all_placed", "all_known", "must_fill",
    # These compare two rows.
    "one_change", "idle_change", "more_exact", "more_keys", "two_halves",
    # These try one assumption, each of a few codes, or every code.
    "case", "few_codes", "search",
    # These name the contradiction that an assumption or a code leads to.
    "too_many_exact", "too_few_exact", "too_many_keys", "too_few_keys", "too_many_misplaced",
    "empty_place", "no_room", "ruled_out", "too_many_pegs", "wrong_keys",
]  # fmt: skip
Peg = tuple[int, int]


class Step(NamedTuple):
    """One deduction. `pegs` are the (row, place) pairs that it uses, and `facts` what it proves.

    `colours`, `others` and `number` fill in its sentence, and their meaning depends on `kind`. A
    `case` assumes the opposite of its fact, and `inner` follows that to a contradiction.
    """

    kind: Kind
    rows: tuple[int, ...] = ()
    pegs: tuple[Peg, ...] = ()
    facts: tuple[Fact, ...] = ()
    colours: str = ""
    number: int = 0
    others: str = ""
    inner: tuple["Step", ...] = ()

    @classmethod
    def from_json(cls, stored: list[Any]) -> "Step":
        kind, rows, pegs, facts, colours, number, others, inner = stored
        return cls(
            kind,
            tuple(rows),
            tuple((row, place) for row, place in pegs),
            tuple(Fact(*fact) for fact in facts),
            colours,
            number,
            others,
            tuple(map(cls.from_json, inner)),
        )

    def recoloured(self, colours: Mapping[int, int]) -> "Step":
        """Return the step with its colours replaced. `colours` is a table for `str.translate`."""
        return self._replace(
            facts=tuple(f._replace(colour=f.colour.translate(colours)) for f in self.facts),
            colours=self.colours.translate(colours),
            others=self.others.translate(colours),
            inner=tuple(step.recoloured(colours) for step in self.inner),
        )


def pegs_at(clue: Clue, places: Iterable[int]) -> tuple[Peg, ...]:
    return tuple((clue.row, place) for place in places)


def pegs_of(clue: Clue, colours: Iterable[str]) -> tuple[Peg, ...]:
    wanted = set(colours)
    return pegs_at(clue, (place for place, peg in enumerate(clue.code, 1) if peg in wanted))


def spelled(counts: Mapping[str, int]) -> str:
    """Return colour counts as letters, such as "RRB" for two reds and a blue."""
    return "".join(colour * count for colour, count in counts.items())
