"""First guesses. All that matters about one is its pattern, such as a pair and two singles."""

import json
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np

from games.engine.codes import LETTERS, Rules
from games.solver.codebook import Codebook, Codes

STORE = Path(__file__).with_name("openings.json")


def pattern_of(code: str) -> str:
    """Return the lowest code with the same pattern, such as RROY for GBPB."""
    uses = sorted(Counter(code).values(), reverse=True)
    return "".join(letter * times for letter, times in zip(LETTERS, uses, strict=False))


def patterns(rules: Rules) -> list[str]:
    return list(_patterns(rules.pegs, rules.pegs if rules.repeats else 1, rules.letters))


def _patterns(pegs: int, longest: int, letters: str) -> Iterator[str]:
    if not pegs:
        yield ""
    elif letters:
        for run in range(min(pegs, longest), 0, -1):
            yield from (letters[0] * run + rest for rest in _patterns(pegs - run, run, letters[1:]))


def opening_guesses(book: Codebook) -> Codes:
    return np.array([book.number(pattern) for pattern in patterns(book.rules)])


def board_name(rules: Rules) -> str:
    return f"{rules.pegs}x{rules.colours}{'' if rules.repeats else ' no repeats'}"


def stored_totals(rules: Rules) -> dict[str, int] | None:
    """Return the proven least total of guesses after each opening, or None if not stored."""
    return _stored().get(board_name(rules))


@cache
def _stored() -> dict[str, dict[str, int]]:
    stored: dict[str, dict[str, int]] = json.loads(STORE.read_bytes())
    return stored
