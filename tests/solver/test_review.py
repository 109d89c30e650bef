from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.codes import Rules, score
from games.solver import best_guess, par, possible_codes, review_board
from games.solver.openings import board_name, patterns


def codes(rules):
    letters = st.sampled_from(rules.letters)
    pegs = st.lists(letters, min_size=rules.pegs, max_size=rules.pegs, unique=not rules.repeats)
    return pegs.map("".join)


def check_sums(rules, secret, misses):
    guesses = [*(code for code in misses if code != secret), secret]
    rows = review_board(rules, secret, guesses)
    total = par(rules) + sum(row["loss"] - row["luck"] for row in rows)
    assert total == pytest.approx(len(guesses), abs=1e-9)
    for row in rows:
        assert row["loss"] >= 0
        assert (row["loss"] == 0) == (row["best"] == row["code"])
    return rows


@pytest.mark.parametrize("rules", [Rules(), Rules(3, 6), Rules(4, 5, repeats=False)], ids=str)
@settings(max_examples=15)
@given(data=st.data())
def test_proven_reviews_add_up(rules, data):
    secret, misses = data.draw(codes(rules)), data.draw(st.lists(codes(rules), max_size=11))
    assert all(row["proven"] for row in check_sums(rules, secret, misses))


@pytest.mark.parametrize(
    "rules", [Rules(5, 8), Rules(6, 10), Rules(8, 2), Rules(7, 7, repeats=False)], ids=board_name
)
@settings(max_examples=3)
@given(data=st.data())
@pytest.mark.slow
def test_estimated_reviews_add_up(rules, data):
    secret, misses = data.draw(codes(rules)), data.draw(st.lists(codes(rules), max_size=19))
    assert not check_sums(rules, secret, misses)[0]["proven"]


@pytest.mark.parametrize("opening", patterns(Rules()))
def test_the_worst_play_is_still_proven(opening):
    rows = check_sums(Rules(), "BPBP", [opening, opening, "RRRR", "OOOO", "RRRO", "YYYY"])
    assert all(row["proven"] for row in rows)


def test_a_row_in_full():
    assert review_board(Rules(), "GBRR", ["RROY"]) == [
        {
            "code": "RROY",
            "exact": 0,
            "misplaced": 2,
            "before": 1296,
            "after": 222,
            "possible": True,
            "ruled_out_by": None,
            "left": None,
            "best": "RROY",
            "parts": 14,
            "best_parts": 14,
            "loss": 0,
            "luck": pytest.approx(-0.137, abs=0.0005),
            "proven": True,
        }
    ]


def test_an_opening_costs_what_was_published_whatever_its_colours():
    (optimal,), (poor,) = (review_board(Rules(), "ROYG", [code]) for code in ("GPBP", "BBBB"))
    assert (optimal["best"], optimal["loss"]) == ("GPBP", 0)
    assert (poor["best"], poor["parts"], poor["best_parts"]) == ("RROY", 5, 14)
    assert poor["loss"] == pytest.approx((6318 - 5625) / 1296)


def test_a_ruled_out_guess_names_the_first_row_that_it_contradicts():
    rows = review_board(Rules(), "GBRR", ["OOOO", "PPPP", "PPRR", "OPRR", "BGRR"])
    assert [row["ruled_out_by"] for row in rows] == [None, None, 2, 1, None]
    assert [row["possible"] for row in rows] == [True, True, False, False, True]
    assert (rows[0]["left"], rows[-1]["left"]) == (None, ["GBRR"])


@pytest.mark.parametrize("rules", [Rules(), Rules(5, 8)], ids=board_name)
def test_a_repeated_guess_loses_one_guess_and_has_no_luck(rules):
    secret, guess = "GBRRP"[: rules.pegs], "RROYG"[: rules.pegs]
    repeat = review_board(rules, secret, [guess, guess])[1]
    assert (repeat["loss"], repeat["luck"], repeat["parts"]) == (1, 0, 1)


def test_perfect_play_loses_nothing_and_its_luck_averages_out():
    rules, luck = Rules(3, 4), []
    for secret in possible_codes(rules, [], rules.size):
        history = []
        while not history or history[-1][0] != secret:
            guess = best_guess(rules, history).code
            history.append((guess, score(secret, guess)))
        rows = review_board(rules, secret, [guess for guess, _ in history])
        assert [row["loss"] for row in rows] == [0] * len(rows)
        luck.append(sum(row["luck"] for row in rows))
    assert mean(luck) == pytest.approx(0, abs=1e-9)
    assert max(luck) > 1


@pytest.mark.parametrize(
    ("rules", "published"),
    [(Rules(4, 7), 11228 / 2401), (Rules(5, 8), 5.471), (Rules(6, 10), 6.597)],
)
def test_an_estimated_par_is_near_the_published_average(rules, published):
    assert par(rules) == pytest.approx(published, rel=0.02)


def test_a_board_with_no_rows_has_an_empty_review():
    assert review_board(Rules(), "ROGY", []) == []
