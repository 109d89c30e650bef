"""Laying out charts of a figure over time, in percentages from the top left."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

TREND_OVER = 10


def trend_of(values: Sequence[float]) -> list[float]:
    """Return the moving average over the last TREND_OVER values."""
    return [fmean(values[max(0, end - TREND_OVER) : end]) for end in range(1, len(values) + 1)]


def from_top(height: float) -> str:
    """Convert a height from 0 to 1 into a percentage from the top."""
    return f"{100 - 100 * height:.1f}"


def points_at(heights: Sequence[float]) -> list[tuple[str, str]]:
    return [(f"{100 * (n + 0.5) / len(heights):.1f}", from_top(y)) for n, y in enumerate(heights)]


class Chart(NamedTuple):
    """A chart in percentages from the top left. `marks` are labelled horizontal lines."""

    line: str
    dots: list[tuple[str, str]]
    marks: list[tuple[object, str]]


def chart_of(
    line: Sequence[float], dots: Sequence[float], marks: Sequence[tuple[object, float]]
) -> Chart:
    """Lay out a chart from heights between 0 and 1."""
    polyline = " ".join(map(",".join, points_at(line)))
    return Chart(polyline, points_at(dots), [(name, from_top(y)) for name, y in marks])
