"""Where bots move their code in a chase, and what a chase's review finds."""

from collections import Counter
from random import Random
from typing import get_args

import numpy as np
import pytest

from games.engine import Rules, draw_code, score
from games.engine.state import Level, Row
from games.solver import bot_answer, possible_codes, review_chase
from games.solver.chase import roomiest
from games.solver.codebook import codebook

CLASSIC = Rules()


@pytest.mark.slow
def test_no_guesses_catch_the_perfect_maker_in_under_five_rows_on_classic():
    """Try every guess against every answer that the maker might choose among equals.

    The maker escapes whenever two codes fit, so it is caught by row 4 only if three rows can
    leave a single code.
    """
    book = codebook(CLASSIC)
    table = book.answers(book.everything, book.everything)

    def answers_chosen(codes, guess):
        answers = table[guess, codes]
        chosen = np.unique(table[guess, roomiest(book, codes, answers)])
        assert len(chosen) and book.win not in chosen
        return [codes[answers == answer] for answer in chosen]

    # Every first guess is one of these, with its colours renamed and its places reordered.
    openings = [book.number(code) for code in ("RRRR", "RRRO", "RROO", "RROY", "ROYG")]
    after_one = [left for guess in openings for left in answers_chosen(book.everything, guess)]
    after_two = {
        left.tobytes(): left
        for codes in after_one
        for guess in book.everything
        for left in answers_chosen(codes, guess)
    }
    assert len(after_two) > 1000
    for codes in after_two.values():
        kept = book.part_sizes(book.everything, codes)[:, : book.win].max(axis=1)
        assert kept.min() >= 2


@pytest.mark.parametrize("level", get_args(Level))
def test_every_answer_keeps_the_keys_true_and_follows_the_levels_rule(level):
    rules, rng, escapes = Rules(3, 4), Random(0), Counter()
    for _ in range(40):
        held, history = draw_code(rules, rng), []
        while len(codes := possible_codes(rules, history, 64)) > 1:
            guess = rng.choice([held, draw_code(rules, rng)])
            code = bot_answer(rules, history, guess, held, level, rng.randbytes(8))
            assert code in codes
            sizes = Counter(score(other, guess) for other in codes if other != guess)
            if level in ("hard", "perfect"):
                assert sizes[score(code, guess)] == max(sizes.values())
            if guess == held:
                escapes[code != guess] += 1
            else:
                assert code == held if level == "easy" else code != guess
            held = code
            history.append((guess, score(held, guess)))
        assert bot_answer(rules, history, held, held, level, b"seed") == held
    assert escapes[True] > 10
    assert (escapes[False] > 0) == (level == "easy")


def reviewed(first_code, *turns):
    rows = [Row(guess, *score(held, guess), 0, held) for guess, held in turns]
    return review_chase(CLASSIC, first_code, rows)


def test_a_review_gives_the_codes_kept_the_most_possible_and_the_nearest_escape():
    first, second, third = reviewed("ROGY", ("ROGY", "BBPP"), ("BBPP", "PPBB"), ("PPBB", "PPBB"))
    assert [(r["before"], r["after"], r["most"]) for r in (first, second, third)] == [
        (1296, 16, 312),
        (16, 1, 4),
        (1, 1, 1),
    ]
    assert [(r["hit"], r["moved"]) for r in (first, third)] == [(True, True), (True, False)]
    assert score(first["escape"], "ROGY") == (0, 2)
    assert score(second["escape"], "BBPP").exact == 3
    assert third["escape"] is None


def test_a_maker_who_kept_the_most_missed_nothing():
    (row,) = reviewed("OOOO", ("RRRR", "OOOO"))
    assert (row["after"], row["most"], row["escape"], row["moved"]) == (625, 625, None, False)


def test_being_caught_is_a_missed_escape_even_if_only_one_other_code_fitted():
    rules = Rules(2, 2)
    rows = [Row("RR", 1, 0, 0, "RO"), Row("RO", 2, 0, 0, "RO")]
    assert review_chase(rules, "RO", rows)[1]["escape"] == "OR"
