"""The chart of the codes left after each row, on a log scale.

x is in per cent and y in pixels, so the chart fills any width and its text keeps its size.
"""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from django.utils.formats import number_format
from django.utils.translation import gettext, pgettext

TOP, BOTTOM = 20, 150
# A phone's axis fits ROOM characters of labels such as "Guess 1", or MOST_NUMBERS bare numbers.
ROOM, MOST_NUMBERS = 30, 12


class Point(NamedTuple):
    x: float
    y: float
    codes: int
    # The label goes "above" or "below", or is "" where it would repeat its neighbour's.
    label: str


class Series(NamedTuple):
    points: list[Point]

    @property
    def segments(self) -> list[tuple[Point, Point]]:
        return list(pairwise(self.points))


class Chart(NamedTuple):
    series: list[Series]
    levels: list[tuple[float, str]]
    columns: list[tuple[float, str]]
    marked: float | None


def chart_of(size: int, boards: Sequence[Sequence[int]], marked_row: int | None) -> Chart:
    """Lay out the chart. `boards` holds the codes left after each row of each board."""
    lines = [[size, *counts] for counts in boards]
    rows = max(map(len, boards))

    def x(row: int) -> float:
        return round(3 + 94 * row / rows, 2)

    def y(count: int) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * math.log(count, size), 1)

    series = [
        Series([Point(x(row), y(n), n, _label(lines, which, row)) for row, n in enumerate(line)])
        for which, line in enumerate(lines)
    ]
    levels = [(y(10**power), _level(power)) for power in range(len(str(size)))]
    columns = [(x(row), _column(row, rows)) for row in range(rows + 1)]
    return Chart(series, levels, columns, x(marked_row) if marked_row else None)


def _label(lines: list[list[int]], which: int, row: int) -> str:
    count = lines[which][row]
    others = [line[row] for n, line in enumerate(lines) if n != which and row < len(line)]
    if (row and count == lines[which][row - 1]) or (which and count in others):
        return ""
    if any(other > count for other in others):
        return "below" if count > 1 else ""
    return "above"


def _level(power: int) -> str:
    if power < 4:
        return number_format(10**power, force_grouping=True)
    if power < 6:
        return pgettext("thousands, on a chart", "%(number)sk") % {"number": 10 ** (power - 3)}
    return pgettext("millions, on a chart", "%(number)sm") % {"number": 10 ** (power - 6)}


def _column(row: int, rows: int) -> str:
    if row == 0:
        return pgettext("before the first row, on a chart", "Start")
    label = gettext("Guess %(row)s") % {"row": row}
    if rows * len(label) <= ROOM:
        return label
    return "" if rows > MOST_NUMBERS and row % 2 else str(row)
