"""Codes: the shape of a board, reading a code as people type it, and scoring a guess."""

import math
import re
import unicodedata
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from games.engine.refusals import BadCode, BadRequest

LETTERS = "ROYGBPWKCM"
DIGITS = "1234567890"
COLOUR_NAMES = (
    "red", "orange", "yellow", "green", "blue", "purple", "white", "black", "cyan", "magenta",
)  # fmt: skip
LONGEST_TEXT = 200

_NAME_OF = dict(zip(LETTERS, COLOUR_NAMES, strict=True))
_LETTER_OF = {
    spelling: letter
    for spellings in (LETTERS.lower(), DIGITS, COLOUR_NAMES)
    for spelling, letter in zip(spellings, LETTERS, strict=True)
}
# Pasted text also brings typographic dashes and invisible marks.
_SEPARATORS = re.compile(r"[\s,;.:/|+\-\u2010-\u2015\u2212\u00b7\u3001\u3002\u200b-\u200f\ufeff]+")
_PEG = re.compile("|".join([*COLOUR_NAMES, "."]))


def check_range(name: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise BadRequest(f"{name} must be from {least} to {most}.")


@dataclass(frozen=True, slots=True)
class Rules:
    """The shape of a board."""

    pegs: int = 4
    colours: int = 6
    rows: int = 12
    repeats: bool = True

    def __post_init__(self) -> None:
        check_range("pegs", self.pegs, 2, 8)
        check_range("colours", self.colours, 2, 10)
        check_range("rows", self.rows, 1, 20)
        if not self.repeats and self.colours < self.pegs:
            raise BadRequest(
                f"Without repeats, {self.pegs} pegs need at least {self.pegs} colours."
            )

    @property
    def letters(self) -> str:
        return LETTERS[: self.colours]

    @property
    def size(self) -> int:
        """How many codes there are."""
        return self.colours**self.pegs if self.repeats else math.perm(self.colours, self.pegs)


PRESETS = {
    "classic": Rules(),
    "kids": Rules(pegs=3),
    "eight": Rules(colours=8),
    "super": Rules(pegs=5, colours=8),
    "bulls": Rules(colours=10, repeats=False),
}
LARGEST_SOLVABLE = 1_000_000


def check_solvable(rules: Rules) -> None:
    """Bots, hints and reviews hold every code of the board in memory."""
    if rules.size > LARGEST_SOLVABLE:
        raise BadRequest(
            f"Bots, hints and reviews cover boards of up to {LARGEST_SOLVABLE:,} codes; "
            f"this one has {rules.size:,}."
        )


class Feedback(NamedTuple):
    exact: int
    misplaced: int


def score(secret: str, guess: str) -> Feedback:
    exact = sum(a == b for a, b in zip(secret, guess, strict=True))
    shared = sum(min(secret.count(colour), guess.count(colour)) for colour in set(guess))
    return Feedback(exact, shared - exact)


def draw_code(rules: Rules, rng: Random) -> str:
    if rules.repeats:
        return "".join(rng.choice(rules.letters) for _ in range(rules.pegs))
    return "".join(rng.sample(rules.letters, rules.pegs))


def parse_code(text: str, rules: Rules) -> str:
    """Read letters, digits or colour names in any case and spacing, and return capital letters."""
    code = _read_pegs(text, rules, holes=False)
    if not rules.repeats:
        for letter in code:
            if code.count(letter) > 1:
                raise BadCode(f"{_describe(letter)} is repeated; this board allows no repeats.")
    return code


def parse_draft(text: str, rules: Rules) -> str:
    """Read a row that is still being composed, with _ for each empty hole."""
    return _read_pegs(text, rules, holes=True)


def _read_pegs(text: str, rules: Rules, *, holes: bool) -> str:
    if len(text) > LONGEST_TEXT:
        raise BadCode(f"That is too long for a code: the limit is {LONGEST_TEXT} characters.")
    plain = unicodedata.normalize("NFKC", text).casefold()
    runs = plain.split("_") if holes else [plain]
    code = "_".join(
        "".join(_read_word(word, rules) for word in _SEPARATORS.split(run)) for run in runs
    )
    if len(code) != rules.pegs:
        given = {0: "No pegs", 1: "1 peg"}.get(len(code), f"{len(code)} pegs")
        raise BadCode(f"{given} given; this board has {rules.pegs}.")
    return code


def _read_word(word: str, rules: Rules) -> str:
    letters = ""
    for peg in _PEG.findall(word):
        letter = _LETTER_OF.get(peg)
        if letter is None or letter not in rules.letters:
            # repr() keeps control characters out of terminals and logs.
            culprit = f"{word[:20]!r} is not a code" if letter is None else _off_board(letter)
            raise BadCode(f"{culprit}; this board's colours are {' '.join(rules.letters)}.")
        letters += letter
    return letters


def _off_board(letter: str) -> str:
    return f"{_describe(letter)} is not in play"


def _describe(letter: str) -> str:
    return f"{_NAME_OF[letter].capitalize()} ({letter} or {DIGITS[LETTERS.index(letter)]})"
