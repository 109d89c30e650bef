from itertools import permutations, product
from random import Random

import numpy as np
import pytest

from games.engine.codes import Feedback, Rules, draw_code, score
from games.engine.refusals import BadRequest
from games.solver import best_guess, codes_left, par, possible_codes, review_board, suspect_rows
from games.solver.codebook import codebook

BOARDS = [
    Rules(2, 2),
    Rules(),
    Rules(4, 8),
    Rules(4, 10, repeats=False),
    Rules(6, 10),
    Rules(8, 4),
    # Its places need more than one 64-bit word.
    Rules(8, 9, repeats=False),
]


@pytest.mark.parametrize("rules", BOARDS, ids=str)
def test_packed_scoring_agrees_with_the_engine(rules):
    rng, book = Random(1), codebook(rules)
    codes = [draw_code(rules, rng) for _ in range(60)]
    numbers = np.array([book.number(code) for code in codes])
    assert [book.text(number) for number in numbers] == codes
    packed = [book.feedbacks[answer] for answer in book.answers(numbers, numbers).ravel()]
    assert packed == [score(secret, guess) for guess, secret in product(codes, codes)]


def test_codes_are_listed_in_the_order_of_the_colours():
    assert possible_codes(Rules(3, 4), [], 99) == list(map("".join, product("ROYG", repeat=3)))
    no_repeats = possible_codes(Rules(3, 4, repeats=False), [], 99)
    assert no_repeats == list(map("".join, permutations("ROYG", 3)))


def test_codes_left_after_each_row():
    history = [(code, score("GBRR", code)) for code in ("RROY", "GGGG", "GGGG", "GBRR")]
    assert codes_left(Rules(), history) == [222, 90, 90, 1]
    assert possible_codes(Rules(), history, 8) == ["GBRR"]
    assert len(possible_codes(Rules(), history[:1], 8)) == 8


def test_rows_that_contradict_each_other_leave_nothing_and_are_named():
    history = [("RRRR", Feedback(1, 0)), ("GGGG", Feedback(0, 0)), ("RRRR", Feedback(2, 0))]
    history.append(("OOOO", Feedback(0, 0)))
    assert codes_left(Rules(), history) == [500, 256, 0, 0]
    assert suspect_rows(Rules(), history) == [1, 3]
    with pytest.raises(BadRequest, match="No code fits"):
        best_guess(Rules(), history)


@pytest.mark.parametrize(
    "call", [par, lambda rules: codes_left(rules, []), lambda r: review_board(r, "R" * 7, [])]
)
def test_a_board_past_the_limit_is_refused(call):
    with pytest.raises(BadRequest, match="1,000,000"):
        call(Rules(7, 8))
