"""Each bot's loss on the Classic board, from which the grades' thresholds are set.

python -m benchmarks.grades
"""

from random import Random
from statistics import fmean, quantiles
from typing import get_args

from games import solver
from games.engine import Feedback, Rules, draw_code, score
from games.engine.state import Level

BOARDS = 300
RULES = Rules()


def loss_on_a_board(level: Level, rng: Random) -> float:
    secret, seed = draw_code(RULES, rng), rng.randbytes(16)
    history: list[tuple[str, Feedback]] = []
    while len(history) < RULES.rows and not (history and history[-1][0] == secret):
        guess = solver.bot_guess(RULES, history, level, seed)
        history.append((guess, score(secret, guess)))
    return sum(row["loss"] for row in solver.review_board(RULES, secret, [g for g, _ in history]))


def main() -> None:
    for level in get_args(Level):
        rng = Random(0)
        losses = [loss_on_a_board(level, rng) for _ in range(BOARDS)]
        tenths = quantiles(losses, n=10)
        print(
            f"{level:<8} mean {fmean(losses):.2f}   median {tenths[4]:.2f}   "
            f"nine in ten under {tenths[8]:.2f}"
        )


if __name__ == "__main__":
    main()
