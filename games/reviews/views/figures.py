"""A board's figures in hundredths of a guess, rounded so that they still add up."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from django.utils.formats import number_format

from games.engine.losses import row_losses, share_out
from games.engine.solver_shapes import RowReview

HEAVY_LOSS = 30


class Line(NamedTuple):
    number: int
    row: RowReview
    loss: int
    luck: int

    @property
    def heavy(self) -> bool:
        return self.loss >= HEAVY_LOSS

    @property
    def won_by_luck(self) -> bool:
        """Return whether this guess found the code although another is quicker on average."""
        return self.loss > 0 and self.row["exact"] == len(self.row["code"])

    @property
    def few_left(self) -> list[str]:
        """Return the codes left if they are few, but not a single one, which is the secret."""
        return (self.row["left"] or []) if self.row["after"] > 1 else []


class Figures(NamedTuple):
    """`given` is how many of the rows the board began with, as after "Try again from here"."""

    par: int
    lines: list[Line]
    given: int = 0

    @property
    def own(self) -> list[Line]:
        """Return the rows that the player chose, without those that the board began with."""
        return self.lines[self.given :]

    @property
    def loss(self) -> int:
        return sum(line.loss for line in self.lines)

    @property
    def luck(self) -> int:
        return sum(line.luck for line in self.lines)

    @property
    def proven(self) -> bool:
        return all(line.row["proven"] for line in self.lines)

    @property
    def costliest(self) -> Line | None:
        lost = any(line.loss for line in self.own)
        return max(self.own, key=lambda line: line.row["loss"]) if lost else None

    @property
    def best_move(self) -> Line | None:
        """Return the guess that lost least or, among equals, that narrowed the codes down most."""
        useful = [line for line in self.own if line.row["after"] < line.row["before"]]
        return min(
            (line for line in useful if line not in self.costly),
            key=lambda line: (line.loss, line.row["after"] / line.row["before"]),
            default=None,
        )

    @property
    def costly(self) -> list[Line]:
        """Return the rows with a heavy loss, and the costliest row."""
        return [line for line in self.lines if line.heavy or line == self.costliest]


def figures_of(rows: Sequence[RowReview], par: float = 0, *, judged: bool = False) -> Figures:
    """Round a board's figures, adjusting luck so that guesses = par + loss − luck when solved."""
    rounded_par = round(par * 100)
    losses = row_losses(rows, judged=judged)
    total = round((par + sum(row["loss"] - row["luck"] for row in rows)) * 100)
    lucks = share_out([row["luck"] * 100 for row in rows], rounded_par + sum(losses) - total)
    lines = [Line(n + 1, row, losses[n], lucks[n]) for n, row in enumerate(rows)]
    return Figures(rounded_par, lines)


def in_guesses(hundredths: int) -> str:
    """Format hundredths of a guess without a sign, since pages say "good" or "bad" instead."""
    return number_format(Decimal(abs(hundredths)) / 100, 2)
