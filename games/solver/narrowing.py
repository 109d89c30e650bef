"""Which codes still fit the rows played."""

from collections.abc import Sequence

import numpy as np

from games.engine.codes import Feedback, Rules
from games.engine.refusals import BadRequest
from games.solver.codebook import Codebook, Codes, answer_of, codebook

History = Sequence[tuple[str, Feedback]]


def narrow(book: Codebook, codes: Codes, guess: str, feedback: Feedback) -> Codes:
    return codes.compress(book.answers_to(book.number(guess), codes) == answer_of(feedback))


def fitting(book: Codebook, history: History) -> Codes:
    codes = book.everything
    for guess, feedback in history:
        codes = narrow(book, codes, guess, feedback)
    return codes


def candidates(book: Codebook, history: History) -> Codes:
    """Return the codes that fit the rows, or raise BadRequest if there are none."""
    codes = fitting(book, history)
    if not len(codes):
        raise BadRequest("No code fits all of those rows.")
    return codes


def codes_left(rules: Rules, history: History) -> list[int]:
    """Return how many codes are still possible after each row."""
    book = codebook(rules)
    codes, counts = book.everything, []
    for guess, feedback in history:
        codes = narrow(book, codes, guess, feedback)
        counts.append(len(codes))
    return counts


def possible_codes(rules: Rules, history: History, limit: int) -> list[str]:
    """Return the first `limit` codes that fit every row."""
    book = codebook(rules)
    return [book.text(code) for code in fitting(book, history)[:limit]]


def suspect_rows(rules: Rules, history: History) -> list[int]:
    """Return each row, counted from 1, that is the only one to contradict some code."""
    book = codebook(rules)
    misfits = np.array(
        [
            book.answers_to(book.number(guess), book.everything) != answer_of(feedback)
            for guess, feedback in history
        ]
    )
    nearly = misfits.sum(0) == 1
    return [row for row, misfit in enumerate(misfits, 1) if (misfit & nearly).any()]
