"""A board's loss in hundredths of a guess, rounded in one way for every page that shows it."""

from collections.abc import Sequence

from games.engine.solver_shapes import RowReview


def hundredths(loss: float) -> int:
    """Round a loss to six decimals, then half up to hundredths, as `lossFigure` does on pages."""
    return (round(loss * 1_000_000) + 5_000) // 10_000


def row_losses(rows: Sequence[RowReview], *, judged: bool = False) -> list[int]:
    """Return each row's loss in hundredths. The board's loss is their sum.

    Rows are rounded one by one, so that one choice always shows one cost. A judged round has
    already shown each board's total, so there the rows are rounded to add up to that.
    """
    losses = [row["loss"] for row in rows]
    if judged:
        return share_out([loss * 100 for loss in losses], hundredths(sum(losses)))
    return [hundredths(loss) for loss in losses]


def share_out(exact: list[float], total: int) -> list[int]:
    """Round values so that they sum to `total`. Zeros stay zero unless every value is zero."""
    shares = [round(value) for value in exact]
    movable = [n for n, value in enumerate(exact) if value] or range(len(exact))
    step = 1 if total > sum(shares) else -1
    for _ in range(abs(total - sum(shares))):
        shares[max(movable, key=lambda n: step * (exact[n] - shares[n]))] += step
    return shares
