"""The histogram of how many guesses a set of boards took."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

# The chart has at least this many bars, so that one early result is drawn on the usual scale.
FEWEST_BARS = 7
# These statuses count. Cancelled and open boards say nothing about how well a player did.
DECIDED = ("solved", "failed", "timed_out", "resigned")


class Bar(NamedTuple):
    """`guesses` is None for the boards left unsolved. `length` is a percentage of the longest."""

    guesses: int | None
    boards: int
    length: float


class Distribution(NamedTuple):
    bars: list[Bar]
    boards: int
    solved: int
    average: float | None


def distribution_of(counts: Iterable[tuple[str, int | None, int]]) -> Distribution:
    """Build the histogram from (status, rows used, number of boards) tuples."""
    tally: Counter[int | None] = Counter()
    for status, rows_used, boards in counts:
        tally[rows_used if status == "solved" else None] += boards
    solves = {guesses: boards for guesses, boards in tally.items() if guesses}
    solved, longest = sum(solves.values()), max(tally.values(), default=1)
    scale = [*range(1, max([FEWEST_BARS, *solves]) + 1), None]
    return Distribution(
        bars=[Bar(guesses, tally[guesses], 100 * tally[guesses] / longest) for guesses in scale],
        boards=tally.total(),
        solved=solved,
        average=sum(g * boards for g, boards in solves.items()) / solved if solved else None,
    )
