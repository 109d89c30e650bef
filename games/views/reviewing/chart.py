"""Codes left after each row, on a log scale.

Across is in per cent and down in pixels, so the chart fills any width and its text keeps its size.
"""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

TOP, BOTTOM = 20, 150
# Beyond this many columns, "Row 7" no longer fits under each on a phone.
ROOMY = 6


class Point(NamedTuple):
    x: float
    y: float
    codes: int
    # "above", "below", or nothing where a label would repeat its neighbour's.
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
    """`boards` holds, for each board, the codes left after each of its rows."""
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
    return {4: "10k", 5: "100k", 6: "1m"}.get(power, f"{10**power:,}")


def _column(row: int, rows: int) -> str:
    if rows <= ROOMY:
        return f"Row {row}" if row else "Start"
    if rows > 2 * ROOMY and row % 2:
        return ""
    return str(row) if row else "Start"
