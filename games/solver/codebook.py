"""Every code of a board, packed into bits so that NumPy scores millions of pairs at once.

Inside the solver a code is its number in the board's order, and feedback is one small number,
called an answer.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.engine.codes import LETTERS, Feedback, Rules, check_solvable

Codes = NDArray[np.intp]
Digits = NDArray[np.uint8]
Answers = NDArray[np.uint8]
Sizes = NDArray[np.intp]
Bits = NDArray[np.unsignedinteger[Any]]

# This many pairs are scored at once, which is few enough to stay in the processor's cache.
_BATCH = 1 << 16


def answer_of(feedback: Feedback) -> int:
    exact, misplaced = feedback
    shared = exact + misplaced
    return shared * (shared + 1) // 2 + exact


class Codebook:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.digits = _list_codes(rules)
        self.everything: Codes = np.arange(rules.size)
        self.feedbacks = [
            Feedback(exact, shared - exact)
            for shared in range(rules.pegs + 1)
            for exact in range(shared + 1)
        ]
        self.win = len(self.feedbacks) - 1
        self._keys = self._key(self.digits)
        self._places = _pack_places(self.digits, rules)
        self._colours = _pack_colours(self.digits, rules)

    def number(self, code: str) -> int:
        digits = np.array([[LETTERS.index(letter)] for letter in code], np.uint8)
        return int(self.numbers(digits)[0])

    def numbers(self, digits: Digits) -> Codes:
        """Return the number of the code in each column of digits."""
        return np.searchsorted(self._keys, self._key(digits))

    def text(self, code: int) -> str:
        return "".join(LETTERS[digit] for digit in self.digits[:, code])

    def answers(self, guesses: Codes, secrets: Codes) -> Answers:
        """Return a table of answers, with a row for each guess and a column for each secret."""
        return np.concatenate(list(self._score(guesses, secrets)))

    def answers_to(self, guess: int, secrets: Codes) -> Answers:
        return next(self._score(np.array([guess]), secrets)).ravel()

    def part_sizes(self, guesses: Codes, secrets: Codes) -> Sizes:
        """Count, for each guess, the secrets that give each answer. The last column is a win."""
        width = len(self.feedbacks)
        sizes = []
        for answers in self._score(guesses, secrets):
            slots = answers + np.arange(0, len(answers) * width, width)[:, None]
            sizes.append(np.bincount(slots.ravel(), minlength=len(answers) * width))
        return np.concatenate(sizes).reshape(-1, width)

    def useful_guesses(self, secrets: Codes) -> Codes:
        """Return the guesses worth trying. They use only one of the colours that no secret has."""
        absent = np.setdiff1d(np.arange(self.rules.colours), self.digits[:, secrets])
        if len(absent) < 2 or not self.rules.repeats:
            return self.everything
        spare = sum(1 << int(colour) * self.rules.pegs for colour in absent[1:])
        return np.flatnonzero(self._colours & spare == 0)

    def _score(self, guesses: Codes, secrets: Codes) -> Iterator[Answers]:
        colours = self._colours[secrets]
        places = [word[secrets] for word in self._places]
        step = 1 + _BATCH // (len(secrets) + 1)
        for start in range(0, len(guesses), step):
            batch = guesses[start : start + step, None]
            shared = np.bitwise_count(self._colours[batch] & colours)
            answers = shared * (shared + 1) >> 1
            for word, of_secrets in zip(self._places, places, strict=True):
                answers += np.bitwise_count(word[batch] & of_secrets)
            yield answers

    def _key(self, digits: Digits) -> NDArray[np.int32]:
        key = np.zeros(digits.shape[1], np.int32)
        for peg in digits:
            key = key * self.rules.colours + peg
        return key


def codebook(rules: Rules) -> Codebook:
    check_solvable(rules)
    return _codebook(Rules(rules.pegs, rules.colours, repeats=rules.repeats))


_codebook = lru_cache(maxsize=3)(Codebook)


def _list_codes(rules: Rules) -> Digits:
    """Return every code in order, with a row for each peg and a column for each code."""
    colours = np.arange(rules.colours, dtype=np.uint8)
    digits = colours[None]
    for _ in range(rules.pegs - 1):
        digits = np.vstack([digits.repeat(len(colours), 1), np.tile(colours, digits.shape[1])])
        if not rules.repeats:
            digits = digits.compress((digits[:-1] != digits[-1]).all(0), axis=1)
    return digits


def _pack_places(digits: Digits, rules: Rules) -> list[Bits]:
    """Pack a bit for each colour in each place, so two codes share a bit for each exact peg."""
    words = []
    step = 64 // rules.colours
    for start in range(0, rules.pegs, step):
        pegs = digits[start : start + step]
        word = _blank(len(pegs) * rules.colours, rules)
        for place, peg in enumerate(pegs):
            word |= word.dtype.type(1 << place * rules.colours) << peg
        words.append(word)
    return words


def _pack_colours(digits: Digits, rules: Rules) -> Bits:
    """Pack a bit for each use of each colour, so two codes share a bit for each key peg."""
    most = rules.pegs if rules.repeats else 1
    word = _blank(most * rules.colours, rules)
    for colour in range(rules.colours):
        uses = (digits == colour).sum(0, dtype=np.uint8)
        word |= ((word.dtype.type(1) << uses) - 1) << colour * most
    return word


def _blank(bits: int, rules: Rules) -> Bits:
    return np.zeros(rules.size, np.uint32 if bits <= 32 else np.uint64)
