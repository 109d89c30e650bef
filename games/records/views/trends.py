"""Placing a figure's course over time on a chart, in percentages from the top left."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

TREND_OVER = 10


def trend_of(values: Sequence[float]) -> list[float]:
    """The mean of each value and those just before it."""
    return [fmean(values[max(0, end - TREND_OVER) : end]) for end in range(1, len(values) + 1)]


def from_top(height: float) -> str:
    """Heights run from 0 to 1."""
    return f"{100 - 100 * height:.1f}"


def points_at(heights: Sequence[float]) -> list[tuple[str, str]]:
    return [(f"{100 * (n + 0.5) / len(heights):.1f}", from_top(y)) for n, y in enumerate(heights)]


def line_through(heights: Sequence[float]) -> str:
    return " ".join(map(",".join, points_at(heights)))


class Chart(NamedTuple):
    """In percentages, from the top left. `marks` are labelled lines across it."""

    line: str
    dots: list[tuple[str, str]]
    marks: list[tuple[object, str]]


def chart_of(
    line: Sequence[float], dots: Sequence[float], marks: Sequence[tuple[object, float]]
) -> Chart:
    """All values are heights from 0 to 1."""
    return Chart(line_through(line), points_at(dots), [(name, from_top(y)) for name, y in marks])
