"""How long a chase's bot takes to choose its answer, and the engine to look for a second code.

    python -m benchmarks.chase

Times are this process's processor time. The exit status is 1 if a target is missed.
"""

import sys
import time
from collections.abc import Iterator
from random import Random
from statistics import median

from games import solver
from games.engine import PRESETS, Feedback, Rules, draw_code, score
from games.engine.fitting import only_one_fits
from games.engine.state import Row

# Each board has its number of chases, and the most seconds that an answer may take.
BOTS = {Rules(): (200, 0.2), PRESETS["super"]: (50, 1.0), Rules(6, 10): (10, 1.0)}
SEARCHED = (*PRESETS.values(), Rules(6, 10), Rules(8, 10, rows=20))
SEARCHED_BOARDS = 40


def answers(rules: Rules, rng: Random) -> Iterator[float]:
    """Play the medium bot against the perfect maker, and yield the seconds of each answer."""
    held, seed, history = draw_code(rules, rng), rng.randbytes(16), list[tuple[str, Feedback]]()
    while not history or history[-1][0] != held:
        # The opening is random, so that the first answer includes listing the codes.
        guess = (
            solver.bot_guess(rules, history, "medium", seed) if history else draw_code(rules, rng)
        )
        start = time.process_time()
        held = solver.bot_answer(rules, history, guess, held, "perfect", seed)
        yield time.process_time() - start
        history.append((guess, score(held, guess)))


def searches(rules: Rules, rng: Random) -> Iterator[float]:
    """Fill a board with random guesses, and yield the seconds of the search after each."""
    secret, rows = draw_code(rules, rng), list[Row]()
    for _ in range(rules.rows - 1):
        guess = draw_code(rules, rng)
        rows.append(Row(guess, *score(secret, guess), 0))
        start = time.process_time()
        only_one_fits(rules, rows)
        yield time.process_time() - start


def report(what: str, rules: Rules, seconds: list[float]) -> None:
    figures = f"median {median(seconds) * 1000:.2f} ms, slowest {max(seconds) * 1000:.1f} ms"
    print(f"{what} on {rules.size:,} codes: {figures}, of {len(seconds):,}")


def main() -> int:
    rng, missed = Random(0), False
    for rules, (chases, target) in BOTS.items():
        seconds = [each for _ in range(chases) for each in answers(rules, rng)]
        report("A bot's answer", rules, seconds)
        missed |= max(seconds) > target
    for rules in SEARCHED:
        seconds = [each for _ in range(SEARCHED_BOARDS) for each in searches(rules, rng)]
        report("The search for a second code", rules, seconds)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
