"""The maker's side of a chase: where a bot moves its code, and where a player could have."""

from collections.abc import Sequence
from random import Random

import numpy as np

from games.engine.codes import Rules
from games.engine.solver_shapes import ChaseRowReview
from games.engine.state import Level, Row
from games.solver.codebook import Answers, Codebook, Codes, codebook
from games.solver.narrowing import History, candidates

# The chance that the easy bot switches to another code when its own is guessed.
EASY_ESCAPES = 0.5


def bot_answer(
    rules: Rules, history: History, guess: str, held: str, level: Level, seed: bytes
) -> str:
    """Return the code from which a bot answers `guess`. `seed` must be secret."""
    book, dice = codebook(rules), Random(seed + bytes([len(history)]))
    codes = candidates(book, history)
    # Every level does all of this work, so that a move takes no longer than staying.
    answers = book.answers_to(book.number(guess), codes)
    safe, best = codes[answers != book.win], roomiest(book, codes, answers)
    choices = best if level in ("hard", "perfect") else safe
    stays = level == "easy" and (guess != held or dice.random() >= EASY_ESCAPES)
    return held if stays or not len(choices) else book.text(choices[dice.randrange(len(choices))])


def review_chase(rules: Rules, first_code: str, rows: Sequence[Row]) -> list[ChaseRowReview]:
    """Return, for each row, the codes that the maker kept and the most that they could have."""
    book = codebook(rules)
    codes, was, reviewed = book.everything, first_code, list[ChaseRowReview]()
    for row in rows:
        assert row.held is not None
        answers = book.answers_to(book.number(row.code), codes)
        best = roomiest(book, codes, answers)
        kept = codes[answers == answers[np.searchsorted(codes, book.number(row.held))]]
        most = int(np.bincount(answers).max())
        missed = len(best) > 0 and (len(kept) < most or row.code == row.held)
        reviewed.append(
            {
                "code": row.code,
                "exact": row.exact,
                "misplaced": row.misplaced,
                "before": len(codes),
                "after": len(kept),
                "most": most,
                "held": row.held,
                "moved": row.held != was,
                "hit": row.code == was,
                "escape": _nearest(book, best, was) if missed else None,
            }
        )
        codes, was = kept, row.held
    return reviewed


def roomiest(book: Codebook, codes: Codes, answers: Answers) -> Codes:
    """Return the codes that are not caught, and whose answer keeps the most codes alive."""
    sizes = np.bincount(answers, minlength=book.win + 1)
    sizes[book.win] = 0
    return codes.compress((sizes[answers] == sizes.max()) & (answers != book.win))


def _nearest(book: Codebook, codes: Codes, code: str) -> str:
    """Return the one of `codes` that differs from `code` in the fewest places."""
    same = book.digits[:, codes] == book.digits[:, [book.number(code)]]
    return book.text(codes[same.sum(0).argmax()])
