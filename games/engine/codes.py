"""Codes: the shape of a board, reading a code as people type it, and scoring a guess."""

import math
import re
import unicodedata
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from games.engine.refusals import Amount, BadCode, BadRequest, Word

LETTERS = "ROYGBPWKCM"
DIGITS = "1234567890"
COLOUR_NAMES = (
    "red", "orange", "yellow", "green", "blue", "purple", "white", "black", "cyan", "magenta",
)  # fmt: skip
LONGEST_TEXT = 200

_NAMES_IN_REFUSALS = (
    Word("Red"), Word("Orange"), Word("Yellow"), Word("Green"), Word("Blue"),
    Word("Purple"), Word("White"), Word("Black"), Word("Cyan"), Word("Magenta"),
)  # fmt: skip
_LETTER_OF = {
    spelling: letter
    for spellings in (LETTERS.lower(), DIGITS, COLOUR_NAMES)
    for spelling, letter in zip(spellings, LETTERS, strict=True)
}
# These may separate pegs. They include the dashes and invisible marks found in pasted text.
_SEPARATORS = re.compile(
    r"[\s,;.:/|+\-\u2010-\u2015\u2212\u00b7\u060c\u061b\u061c\u3001\u3002\u30fb"
    r"\u200b-\u200f\u202a-\u202e\u2066-\u2069\ufeff]+"
)
_PEG = re.compile("|".join([*COLOUR_NAMES, "."]))


def check_range(name: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise BadRequest(
            "%(name)s must be from %(least)s to %(most)s.", name=name, least=least, most=most
        )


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
                "Without repeats, %(pegs)s pegs need at least %(pegs)s colours.", pegs=self.pegs
            )

    @property
    def letters(self) -> str:
        return LETTERS[: self.colours]

    @property
    def size(self) -> int:
        """Return the number of possible codes."""
        return self.colours**self.pegs if self.repeats else math.perm(self.colours, self.pegs)

    @property
    def uses_digits(self) -> bool:
        """Return whether this is a Bulls and Cows board, whatever its number of rows."""
        bulls = PRESETS["bulls"]
        return (self.pegs, self.colours, self.repeats) == (bulls.pegs, bulls.colours, bulls.repeats)


PRESETS = {
    "classic": Rules(),
    "kids": Rules(pegs=3),
    "eight": Rules(colours=8),
    "super": Rules(pegs=5, colours=8),
    "bulls": Rules(colours=10, repeats=False),
}
LARGEST_SOLVABLE = 1_000_000


def is_proven(rules: Rules) -> bool:
    """Return whether losses on this board are exact, because the solver stores its openings."""
    too_slow = {(3, 9, True), (3, 10, True), (6, 6, False), (8, 2, True)}
    return rules.size <= Rules().size and (rules.pegs, rules.colours, rules.repeats) not in too_slow


def check_solvable(rules: Rules) -> None:
    """Refuse a board that is too large for the solver, which holds every code in memory."""
    if rules.size > LARGEST_SOLVABLE:
        raise BadRequest(
            "Bots, hints and reviews cover boards of up to %(most)s codes; this one has %(size)s.",
            most=Amount(LARGEST_SOLVABLE),
            size=Amount(rules.size),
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
                raise BadCode(
                    "%(colour)s (%(letter)s or %(digit)s) is repeated; "
                    "this board allows no repeats.",
                    **_describe(letter),
                )
    return code


def parse_draft(text: str, rules: Rules) -> str:
    """Read a row that is still being composed, with _ for each empty hole."""
    return _read_pegs(text, rules, holes=True)


def _read_pegs(text: str, rules: Rules, *, holes: bool) -> str:
    if len(text) > LONGEST_TEXT:
        raise BadCode(
            "That is too long for a code: the limit is %(most)s characters.", most=LONGEST_TEXT
        )
    plain = unicodedata.normalize("NFKC", text).casefold()
    plain = re.sub(r"\d", lambda digit: str(int(digit[0])), plain)
    runs = plain.split("_") if holes else [plain]
    code = "_".join(
        "".join(_read_word(word, rules) for word in _SEPARATORS.split(run)) for run in runs
    )
    if not code:
        raise BadCode("No pegs given; this board has %(pegs)s.", pegs=rules.pegs)
    if len(code) != rules.pegs:
        raise BadCode(
            "%(count)s peg given; this board has %(pegs)s.",
            "%(count)s pegs given; this board has %(pegs)s.",
            count=len(code),
            pegs=rules.pegs,
        )
    return code


def _read_word(word: str, rules: Rules) -> str:
    letters = ""
    for peg in _PEG.findall(word):
        letter = _LETTER_OF.get(peg)
        if letter is None:
            raise BadCode(
                "%(text)s is not a code; this board's colours are %(colours)s.",
                # repr() keeps control characters out of terminals and logs.
                text=repr(word[:20]),
                colours=" ".join(rules.letters),
            )
        if letter not in rules.letters:
            raise BadCode(
                "%(colour)s (%(letter)s or %(digit)s) is not in play; "
                "this board's colours are %(colours)s.",
                colours=" ".join(rules.letters),
                **_describe(letter),
            )
        letters += letter
    return letters


def _describe(letter: str) -> dict[str, str]:
    place = LETTERS.index(letter)
    return {"colour": _NAMES_IN_REFUSALS[place], "letter": letter, "digit": DIGITS[place]}
