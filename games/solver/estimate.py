"""Looking one guess ahead: what a set of codes is likely to cost, and a good guess for it."""

from collections.abc import Callable
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray

from games.engine.codes import Rules
from games.solver.codebook import Codebook, Codes, Sizes, codebook
from games.solver.openings import opening_guesses

Costs = NDArray[np.float64]
# A measure gives each guess a cost from the sizes of its parts. The lowest cost is best.
Measure = Callable[[Sizes], Costs]

# Each pass of `shortlist` scores about this many pairs of guess and secret.
EFFORT = 2_000_000
_FIRST_SAMPLE = 512
_CLIMBS, _CLIMBERS = 2, 12
# Later guesses give this many times the opening's information. Fitted to published averages.
_LATER_GAIN = 1.04


def entropy(sizes: Sizes) -> Costs:
    shares = sizes / sizes.sum(1, keepdims=True)
    return np.asarray(-(shares * np.log(np.where(sizes, shares, 1))).sum(1))


@cache
def _information_per_guess(rules: Rules) -> float:
    book = codebook(rules)
    sizes = book.part_sizes(opening_guesses(book), book.everything)
    return _LATER_GAIN * float(entropy(sizes).max())


def likely_totals(rules: Rules, sizes: Sizes) -> Costs:
    """Estimate, for each first guess, the total number of guesses to find all the codes."""
    largest = int(sizes.max())
    if largest < sizes.size:
        rest = likely_total(rules, np.arange(largest + 1)).take(sizes[:, :-1])
    else:
        rest = likely_total(rules, sizes[:, :-1])
    return np.asarray(sizes[0].sum() + rest.sum(1))


def likely_total(rules: Rules, size: Sizes) -> Costs:
    """Estimate the total guesses to find every code in a set, for each size of set.

    Each of m codes is taken to need 1 + ln(m) / H guesses, where H is the information per guess.
    """
    by_information = size * (1 + np.log(np.maximum(size, 1)) / _information_per_guess(rules))
    return np.where(
        size > 2, np.maximum(by_information, 2 * size - 0.85), np.maximum(2 * size - 1, 0)
    )


def good_guess(book: Codebook, codes: Codes) -> int:
    """Return the guess with the lowest estimated total, among a shortlist of guesses."""
    measure = partial(likely_totals, book.rules)
    return pick(book, codes, measure, partial(shortlist, book, codes, measure))


def pick(book: Codebook, codes: Codes, measure: Measure, guesses: Callable[[], Codes]) -> int:
    """Return the cheapest guess. Ties go to a code that is still possible, then to the lowest."""
    if len(codes) <= 2:
        return int(codes[0])
    if len(codes) <= book.win:
        tells_all = book.part_sizes(codes, codes).max(1) == 1
        if tells_all.any():
            return int(codes[tells_all.argmax()])
    pool = opening_guesses(book) if len(codes) == book.rules.size else guesses()
    return int(_rank(book, pool, codes, measure)[0])


def shortlist(book: Codebook, codes: Codes, measure: Measure) -> Codes:
    """Find a strong guess by trying many on a sample of codes, and the best on larger samples."""
    rng = np.random.default_rng(0)
    secrets = rng.permutation(codes)
    sample = secrets[:_FIRST_SAMPLE]
    width = EFFORT // (len(sample) + 4 * book.win)
    if book.rules.size <= width:
        pool = _rank(book, book.everything, sample, measure)
    else:
        anything = rng.integers(book.rules.size, size=width // 2)
        pool = _rank(book, np.union1d(secrets[: width // 2], anything), sample, measure)
        for _ in range(_CLIMBS):
            nearby = _neighbours(book, pool[:_CLIMBERS])
            pool = _rank(book, np.union1d(pool[: width // 8], nearby), sample, measure)
    while len(sample) < len(codes):
        sample = secrets[: 4 * len(sample)]
        pool = _rank(book, pool[: EFFORT // len(sample) + 1], sample, measure)
    return pool[:1]


def _rank(book: Codebook, guesses: Codes, secrets: Codes, measure: Measure) -> Codes:
    sizes = book.part_sizes(guesses, secrets)
    # Costs are rounded, so that equal costs summed in another order still tie.
    return guesses[np.lexsort((guesses, -sizes[:, -1], measure(sizes).round(8)))]


def _neighbours(book: Codebook, guesses: Codes) -> Codes:
    """Return the codes that differ from a guess by one peg's colour or by a swap of two pegs."""
    digits = book.digits[:, guesses]
    changed = []
    for place in range(book.rules.pegs):
        for colour in range(book.rules.colours):
            allowed = book.rules.repeats | (digits != colour).all(0)
            changed.append(digits[:, allowed])
            changed[-1][place] = colour
        for other in range(place):
            changed.append(digits.copy())
            changed[-1][[place, other]] = digits[[other, place]]
    return book.numbers(np.hstack(changed))
