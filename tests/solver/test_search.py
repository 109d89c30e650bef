import json
from collections import defaultdict
from functools import cache
from random import Random

import numpy as np
import pytest

from games.engine.codes import Feedback, Rules, draw_code, score
from games.solver import best_guess, possible_codes, review_board
from games.solver.codebook import codebook
from games.solver.openings import STORE, board_name, pattern_of, patterns, stored_totals
from games.solver.search import OutOfReach, Search
from games.solver.symmetry import Symmetry
from games.solver.tabulate import opening_totals, small_boards


def brute_force(rules):
    """The least total for some secrets after each first guess, with no bounds and no symmetry."""
    guesses = possible_codes(rules, [], rules.size)
    scored = cache(score)

    @cache
    def totals(secrets):
        found = {}
        for guess in guesses:
            parts = defaultdict(tuple)
            for secret in secrets:
                if secret != guess:
                    parts[scored(secret, guess)] += (secret,)
            if secrets not in parts.values():
                found[guess] = len(secrets) + sum(map(least, parts.values()))
        return found

    least = cache(lambda secrets: min(totals(secrets).values()))
    return totals


SMALL = [Rules(2, 5), Rules(3, 3), Rules(3, 4), Rules(5, 2), Rules(4, 4, repeats=False)]


@pytest.mark.parametrize("rules", SMALL, ids=board_name)
def test_the_search_agrees_with_brute_force_on_any_set(rules):
    rng, book, totals = Random(5), codebook(rules), brute_force(rules)
    for _ in range(25):
        codes = np.array(sorted(rng.sample(range(rules.size), rng.randint(1, 12))))
        expected = totals(tuple(map(book.text, codes)))
        search, symmetry = Search(book, codes), Symmetry(book)
        total, best = search.solve(codes, symmetry)
        assert total == min(expected.values()) == expected[book.text(best)]
        guess = rng.choice(list(expected))
        assert search.total_with(codes, book.number(guess), symmetry) == expected[guess]


@pytest.mark.parametrize("rules", SMALL, ids=board_name)
def test_advice_is_optimal_and_prefers_a_possible_code_then_the_lowest(rules):
    rng, totals = Random(6), brute_force(rules)
    for _ in range(12):
        secret, guess = draw_code(rules, rng), draw_code(rules, rng)
        history = [(guess, score(secret, guess))]
        left = tuple(possible_codes(rules, history, rules.size))
        expected = totals(left)
        best = min(expected, key=lambda code: (expected[code], code not in left))
        assert best_guess(rules, history) == (best, len(left), True)


@pytest.mark.parametrize("rules", [Rules(3, 6), Rules(4, 4), Rules(4, 6, repeats=False)], ids=str)
def test_skipping_symmetric_guesses_changes_no_total(rules, monkeypatch):
    with_symmetry = opening_totals(rules)
    monkeypatch.setattr(Symmetry, "distinct", None)
    assert opening_totals(rules) == with_symmetry


def test_a_large_board_tries_one_absent_colour_and_loses_nothing(monkeypatch):
    rules, guesses = Rules(4, 10), ["WWKK", "CCMM", "RROY", "GGBP", "ROOO"]
    review = review_board(rules, "ROGB", guesses)
    assert all(row["proven"] for row in review[4:])
    book = codebook(rules)
    assert len(book.useful_guesses(np.array([book.number("ROGB")]))) == 5**4
    monkeypatch.setattr(book, "useful_guesses", lambda secrets: book.everything)
    assert review_board(rules, "ROGB", guesses)[4:] == review[4:]


def test_a_search_that_runs_out_of_budget_can_be_resumed():
    book = codebook(Rules(3, 6))
    search = Search(book, book.everything, budget=5_000_000)
    with pytest.raises(OutOfReach):
        search.solve(book.everything, Symmetry(book))
    search.budget = 1e9
    assert search.solve(book.everything, Symmetry(book))[0] == 854


@pytest.mark.slow
def test_the_stored_openings_are_what_the_search_finds():
    boards = [rules for rules in small_boards() if stored_totals(rules)]
    found = {board_name(rules): opening_totals(rules) for rules in boards}
    assert found == json.loads(STORE.read_bytes())
    assert found["4x6"] == {"RRRR": 6318, "RRRO": 5791, "RROO": 5702, "RROY": 5625, "ROYG": 5673}


@pytest.mark.parametrize("rules", [Rules(), Rules(6, 3), Rules(3, 5, repeats=False)], ids=str)
def test_every_code_has_one_of_the_opening_patterns(rules):
    codes = possible_codes(rules, [], rules.size)
    assert sorted(patterns(rules)) == sorted(set(map(pattern_of, codes)))


def test_advice_says_when_it_is_an_estimate():
    assert best_guess(Rules(), []) == ("RROY", 1296, True)
    assert best_guess(Rules(), [("RROY", Feedback(1, 0))])[1:] == (182, True)
    assert best_guess(Rules(5, 8), []) == ("RROYG", 32768, False)
