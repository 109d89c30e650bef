"""How fast and how strong the solver is, against its targets.

    python -m benchmarks.solver [--games 500] [--only reviews]

Times are CPU seconds on one core. The exit status is 1 if a target is missed.
"""

import argparse
import math
import resource
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import product
from multiprocessing import get_context
from random import Random
from statistics import mean, median, stdev
from typing import NamedTuple, get_args

from games.engine.codes import Feedback, Rules, draw_code, score
from games.engine.state import Level
from games.solver import bot_guess, review_board
from games.solver.codebook import Codebook
from games.solver.openings import board_name, patterns
from games.solver.search import Search
from games.solver.symmetry import Symmetry

CLASSIC, SUPER, LARGEST = Rules(), Rules(5, 8), Rules(6, 10)
Rows = tuple[tuple[str, Feedback], ...]
Mover = Callable[[Rows], str]


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    target: float | None = None
    note: str = ""

    @property
    def missed(self) -> bool:
        return self.target is not None and self.value > self.target

    def __str__(self) -> str:
        verdict = f"{'MISSED' if self.missed else 'met'} {self.target}" if self.target else ""
        return f"{self.name:<36}{self.value:>9.3f} {self.unit:<8}{verdict:<12}{self.note}"


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def every_code(rules: Rules) -> list[str]:
    return ["".join(code) for code in product(rules.letters, repeat=rules.pegs)]


def some_codes(rules: Rules, games: int) -> list[str]:
    rng = Random(1)
    return [draw_code(rules, rng) for _ in range(games)]


def play(move: Mover, secret: str) -> list[str]:
    """Play one game with no limit on rows, and return its guesses."""
    rows: Rows = ()
    while not rows or rows[-1][0] != secret:
        guess = move(rows)
        rows += ((guess, score(secret, guess)),)
    return [guess for guess, _ in rows]


def bot(rules: Rules, level: Level, seed: str) -> Mover:
    return lambda rows: bot_guess(rules, rows, level, seed.encode())


def plain_knuth_move() -> str:
    """Return Knuth's second move after RROO scores 1, 0, in plain Python, as a baseline."""
    codes = every_code(CLASSIC)
    left = [code for code in codes if score(code, "RROO") == (1, 0)]
    return min(codes, key=lambda guess: max(Counter(score(c, guess) for c in left).values()))


def proofs(games: int) -> Iterator[Figure]:
    for rules, target in ((CLASSIC, 1.5), (Rules(4, 7), 30)):
        peer = seconds(plain_knuth_move)
        start = time.process_time()
        book = Codebook(rules)
        total, _ = Search(book, book.everything).solve(book.everything, Symmetry(book))
        took = time.process_time() - start
        note = f"total {total:,}; {took / peer:.1f}× one Knuth move in plain Python ({peer:.2f} s)"
        yield Figure(f"{board_name(rules)} proof from nothing", took, "s", target, note)


def reviews(games: int) -> Iterator[Figure]:
    def timed(rules: Rules, secret: str, guesses: list[str]) -> float:
        return 1000 * seconds(partial(review_board, rules, secret, guesses[: rules.rows]))

    peer = 1000 * seconds(plain_knuth_move)
    secrets = some_codes(CLASSIC, games)
    usual = [timed(CLASSIC, s, play(bot(CLASSIC, "easy", s), s)) for s in secrets]
    note = f"{games} games by the easy bot; {median(usual) / peer:.2f}× the Knuth move"
    yield Figure("4x6 review, median", median(usual), "ms", 100, note)
    rng = Random(2)
    poor = [
        timed(CLASSIC, secret, [opening, *(draw_code(CLASSIC, rng) for _ in range(11))])
        for opening in patterns(CLASSIC)
        for secret in secrets[: games // 10]
    ]
    note = f"those and {len(poor)} of 12 random rows, after every opening"
    yield Figure("4x6 review, worst", max(usual + poor), "ms", 1000, note)
    for rules in (Rules(5, 8, 20), Rules(6, 10, 20), Rules(8, 9, 20, repeats=False)):
        times = [
            timed(rules, secret, [draw_code(rules, rng) for _ in range(20)])
            for secret in some_codes(rules, 10)
        ]
        name = f"{board_name(rules)} review, worst"
        yield Figure(name, max(times), "ms", note="10 games of 20 random rows")


def _time_moves(rules: Rules, games: int) -> tuple[list[float], float]:
    times = []

    def move(seed: str, rows: Rows) -> str:
        start = time.process_time()
        guess = bot(rules, "perfect", seed)(rows)
        times.append(1000 * (time.process_time() - start))
        return guess

    for secret in some_codes(rules, games):
        play(partial(move, secret), secret)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return times, peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def moves(games: int) -> Iterator[Figure]:
    peer = 1000 * seconds(plain_knuth_move)
    for rules in (SUPER, LARGEST):
        # The bot runs in a fresh process, so that the peak memory is its own.
        with ProcessPoolExecutor(1, get_context("forkserver")) as pool:
            times, peak = pool.submit(_time_moves, rules, games // 10).result()
        name = f"{board_name(rules)} perfect bot"
        ratio = median(times) / peer
        note = f"{len(times)} moves, worst {max(times):.0f} ms; {ratio:.2f}× the Knuth move"
        yield Figure(f"{name}, median move", median(times), "ms", 100, note)
        yield Figure(f"{name}, peak memory", peak, "MB", 300)


def _average(rules: Rules, level: Level, secrets: list[str], target: float | None = None) -> Figure:
    # A seed only relabels what the two strong levels do, so one seed's moves can be reused.
    shared = cache(bot(rules, level, "seed")) if level in ("hard", "perfect") else None
    lengths = [len(play(shared or bot(rules, level, secret), secret)) for secret in secrets]
    if shared and len(secrets) == rules.size:
        sample = f"all {rules.size:,} secrets"
    else:
        sample = f"± {stdev(lengths) / math.sqrt(len(lengths)):.3f}, {len(lengths):,} games"
    lost = mean(length > rules.rows for length in lengths)
    note = f"{sample}; worst {max(lengths)}; {lost:.1%} over {rules.rows} rows"
    return Figure(f"{board_name(rules)} {level}, average", mean(lengths), "guesses", target, note)


def averages(games: int) -> Iterator[Figure]:
    for level in get_args(Level):
        yield _average(CLASSIC, level, every_code(CLASSIC))
    # On 5×8 the margin is thinner than the error of any quick sample, so every secret is played.
    for rules, secrets, target in (
        (SUPER, every_code(SUPER), 5.50),
        (LARGEST, some_codes(LARGEST, 2 * games), 6.65),
    ):
        yield _average(rules, "easy", some_codes(rules, games))
        yield _average(rules, "medium", some_codes(rules, games))
        yield _average(rules, "hard", secrets, target)
        yield _average(rules, "perfect", secrets, target)


def main() -> None:
    parts = {part.__name__: part for part in (proofs, reviews, moves, averages)}
    parser = argparse.ArgumentParser(description="Measure the solver against its targets.")
    parser.add_argument("--games", type=int, default=500, help="games in a sample, at least 10")
    parser.add_argument("--only", choices=parts, nargs="+", default=list(parts))
    arguments = parser.parse_args()
    missed = False
    for name in arguments.only:
        for figure in parts[name](max(10, arguments.games)):
            print(figure, flush=True)
            missed |= figure.missed
    sys.exit(missed)


if __name__ == "__main__":
    main()
