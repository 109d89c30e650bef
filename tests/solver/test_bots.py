import pickle
from collections import Counter
from functools import cache
from statistics import mean
from typing import get_args

import pytest

from games import solver
from games.engine.codes import Rules, parse_code, score
from games.engine.state import Level
from games.solver import bot_guess, possible_codes, review_board
from games.solver.openings import board_name, pattern_of

LEVELS = get_args(Level)
KIDS = Rules(3, 6)


def play(rules, secret, level, seed, choose=bot_guess):
    history = ()
    while not history or history[-1][0] != secret:
        guess = choose(rules, history, level, seed)
        assert guess == parse_code(guess, rules)
        assert guess not in dict(history)
        history += ((guess, score(secret, guess)),)
    return [guess for guess, _ in history]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "rules", [Rules(2, 2), Rules(), Rules(5, 8), Rules(5, 10, repeats=False)], ids=board_name
)
def test_a_bot_plays_legal_new_guesses_and_the_same_for_the_same_seed(rules, level):
    secret = possible_codes(rules, [], rules.size // 2)[-1]
    assert play(rules, secret, level, b"seed") == play(rules, secret, level, b"seed")


def test_each_level_beats_the_one_below():
    secrets, choose = possible_codes(KIDS, [], KIDS.size), cache(bot_guess)
    easy, medium, hard, perfect = (
        sum(len(play(KIDS, secret, level, b"seed", choose)) for secret in secrets)
        for level in LEVELS
    )
    assert easy > medium > hard > perfect == 854


def test_only_the_easy_bot_forgets_and_only_old_rows():
    def slips(level):
        games = (play(Rules(), "GBRR", level, bytes([seed])) for seed in range(12))
        return [
            number - row
            for guesses in games
            for number, guess in enumerate(guesses)
            for row, earlier in enumerate(guesses[:number])
            if score(guess, earlier) != score("GBRR", earlier)
        ]

    assert min(slips("easy")) == 3
    assert slips("medium") == []


def test_the_perfect_bot_loses_nothing_in_a_review():
    for seed, secret in enumerate(["GBRR", "PPPP", "YOBG"]):
        guesses = play(Rules(), secret, "perfect", bytes([seed]))
        assert {row["loss"] for row in review_board(Rules(), secret, guesses)} == {0}


@pytest.mark.parametrize("level", ["hard", "perfect"])
def test_the_seed_spreads_the_opening_evenly_over_its_pattern(level):
    rules = Rules(3, 3)
    openings = Counter(bot_guess(rules, [], level, b"%d" % seed) for seed in range(900))
    pattern = pattern_of(next(iter(openings)))
    assert set(openings) == {c for c in possible_codes(rules, [], 27) if pattern_of(c) == pattern}
    assert max(openings.values()) < 1.6 * mean(openings.values())


def test_the_solver_can_be_sent_to_another_process():
    for name in set(solver.__all__) - {"History"}:
        assert pickle.loads(pickle.dumps(getattr(solver, name))) is getattr(solver, name)
