"""Simulated players of three strengths, on generated puzzles.

    python -m benchmarks.puzzle_players

A player of strength s solves a puzzle of difficulty d with the chance that Elo's formula gives.
The difficulty is the estimate, off by a random error, so this tests the dealing and the rating,
and not whether the estimates are true of people.
"""

from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from games.engine import puzzles
from games.engine.ratings import Glicko
from games.solver.puzzles import try_puzzle

STRENGTHS = (750, 1300, 1900)
PLAYERS, SETTLING, MEASURED = 200, 30, 30
ERROR = 100


class Run(NamedTuple):
    """The rating after the first puzzles, and the share of the next that were solved."""

    rating: float
    solved: float


def simulate(strength: float, stock: Sequence[float], rng: Random) -> Run:
    unseen, player, results, settled = list(stock), puzzles.NEWCOMER, list[bool](), 0.0
    while len(results) < SETTLING + MEASURED:
        aim = puzzles.aim(player, results[::-1])
        unseen.sort(key=lambda rating: abs(rating - aim))
        rating = unseen.pop(0)
        chance = 1 / (1 + 10 ** ((rng.gauss(rating, ERROR) - strength) / 400))
        results.append(rng.random() < chance)
        player = puzzles.rate(player, Glicko(rating, puzzles.ESTIMATED), results[-1])[0]
        settled = player.rating if len(results) == SETTLING else settled
    return Run(settled, fmean(results[SETTLING:]))


def main() -> None:
    aims = range(puzzles.EASIEST, puzzles.HARDEST, 2)
    stock = [made.estimate for aim in aims if (made := try_puzzle(aim, aim))]
    print(f"{len(stock)} puzzles, rated {min(stock)} to {max(stock)}")
    for strength in STRENGTHS:
        runs = [simulate(strength, stock, Random(seed)) for seed in range(PLAYERS)]
        within = fmean(0.6 <= run.solved <= 0.9 for run in runs)
        print(
            f"Strength {strength}: rated {fmean(run.rating for run in runs):.0f} after {SETTLING}, "
            f"solves {fmean(run.solved for run in runs):.0%} of the next {MEASURED}; "
            f"{within:.0%} of players solve 60–90%"
        )


if __name__ == "__main__":
    main()
