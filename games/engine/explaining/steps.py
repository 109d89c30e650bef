"""One step of an explanation."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal, NamedTuple

from games.engine.explaining.notes import Clue, Fact

Kind = Literal[
    # From one row's keys, whatever their kind.
    "no_keys", "all_keys", "one_colour", "keys_needed", "keys_used", "keys_over", "keys_short",
    "keys_fill", "keys_lacking",
    # From one row's exact or misplaced keys.
    "no_exact", "exact_needed", "exact_used", "not_misplaced", "must_be_exact",
    # From the notes alone.
    "only_place", "all_placed", "all_known", "must_fill",
    # From two rows.
    "one_change", "idle_change", "more_exact", "more_keys", "two_halves",
    # Trying: one case, each of a few codes, or every code.
    "case", "few_codes", "search",
    # Where a case or a code fails.
    "too_many_exact", "too_few_exact", "too_many_keys", "too_few_keys", "too_many_misplaced",
    "empty_place", "no_room", "ruled_out", "too_many_pegs", "wrong_keys",
]  # fmt: skip
Peg = tuple[int, int]


class Step(NamedTuple):
    """`pegs` are the (row, place) pairs that it speaks of, and `facts` what it shows.

    `colours`, `others` and `number` are whatever its reason names. A `case` supposes the opposite
    of its fact, and `inner` follows that to where it fails.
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
        """`colours` is a table for `str.translate`."""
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
    """Two reds and a blue are "RRB"."""
    return "".join(colour * count for colour, count in counts.items())
