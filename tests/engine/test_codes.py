from collections import Counter
from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine import PRESETS, Rules, draw_code, parse_code, score
from games.engine.codes import check_solvable, parse_draft
from games.engine.refusals import BadCode, BadRequest

CLASSIC = Rules()


def score_by_hand(secret, guess):
    """As a person does it: pair off the exact pegs, then strike the rest out one by one."""
    unmatched = [s for s, g in zip(secret, guess, strict=True) if s != g]
    exact, misplaced = len(secret) - len(unmatched), 0
    for s, g in zip(secret, guess, strict=True):
        if s != g and g in unmatched:
            unmatched.remove(g)
            misplaced += 1
    return exact, misplaced


@pytest.mark.slow
def test_scoring_agrees_with_a_second_scorer_on_every_classic_pair():
    codes = ["".join(pegs) for pegs in product("ROYGBP", repeat=4)]
    assert len(codes) == 1296
    assert not [(s, g) for s in codes for g in codes if score(s, g) != score_by_hand(s, g)]


@pytest.mark.parametrize(
    ("secret", "guess", "feedback"),
    [
        ("GRWR", "BBBB", (0, 0)),
        ("GRWR", "GBBB", (1, 0)),
        ("GRWR", "RRRR", (2, 0)),
        ("GRWR", "RGRW", (0, 4)),
        ("RRRR", "BPBP", (0, 0)),
    ],
)
def test_worked_examples(secret, guess, feedback):
    assert score(secret, guess) == feedback


@given(st.integers(2, 8), st.integers(2, 10), st.booleans(), st.integers())
def test_scoring_on_any_board(pegs, colours, repeats, seed):
    rules, rng = Rules(pegs, colours, repeats=repeats or colours < pegs), Random(seed)
    secret, guess = draw_code(rules, rng), draw_code(rules, rng)
    exact, misplaced = score(secret, guess)
    assert (exact, misplaced) == score(guess, secret) == score_by_hand(secret, guess)
    assert (exact == pegs) == (secret == guess)
    assert (exact, misplaced) != (pegs - 1, 1)
    assert parse_code(secret, rules) == secret


@pytest.mark.parametrize("repeats", [True, False])
def test_every_code_is_drawn_about_as_often(repeats):
    rules, rng = Rules(2, 3, repeats=repeats), Random(1)
    counts = Counter(draw_code(rules, rng) for _ in range(rules.size * 500))
    assert len(counts) == rules.size == (9 if repeats else 6)
    assert all(420 < count < 580 for count in counts.values())


@pytest.mark.parametrize(
    "typed",
    [
        "rogy",
        "R O G Y",
        "r,o,g,y",
        "r-o-g-y",
        "r – o – g – y",
        "1243",
        "1, 2, 4, 3.",
        "red orange green yellow",
        "Red,ORANGE;green/Yellow",
        "redorangegreenyellow",
        "red o 4 y",
        "ＲＯＧＹ",
        "１，２、４\u3000３",
        " \trogy\r\n",
        "\ufeffro\u200bgy\u00a0",
    ],
)
def test_a_code_is_read_as_people_type_it(typed):
    assert parse_code(typed, CLASSIC) == "ROGY"


def test_black_is_not_blue_and_zero_is_the_tenth_colour():
    assert parse_code("black blue 9 0", Rules(colours=10)) == "KBCM"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "No pegs given; this board has 4."),
        ("r", "1 peg given; this board has 4."),
        ("rog", "3 pegs given; this board has 4."),
        ("rogyy", "5 pegs given; this board has 4."),
        ("rogw", "White (W or 7) is not in play; this board's colours are R O Y G B P."),
        ("1240", "Magenta (M or 0) is not in play; this board's colours are R O Y G B P."),
        ("red pink g y", "'pink' is not a code; this board's colours are R O Y G B P."),
        ("ro__", "'ro__' is not a code; this board's colours are R O Y G B P."),
        ("\x1b[2J", r"'\x1b[2j' is not a code; this board's colours are R O Y G B P."),
        (" " * 197 + "rogy", "That is too long for a code: the limit is 200 characters."),
    ],
)
def test_anything_else_is_refused_with_its_cause(typed, cause):
    with pytest.raises(BadCode) as refused:
        parse_code(typed, CLASSIC)
    assert refused.value.message == cause


def test_a_board_without_repeats_refuses_them():
    with pytest.raises(BadCode, match=r"Orange \(O or 2\) is repeated"):
        parse_code("1223", PRESETS["bulls"])


@pytest.mark.parametrize("rules", PRESETS.values(), ids=list(PRESETS))
@given(text=st.text() | st.text("ROYGBP rogyb123,-_", max_size=9))
def test_any_text_gives_a_code_or_a_named_refusal(text, rules):
    try:
        code = parse_code(text, rules)
    except BadCode as refusal:
        assert refusal.message.isprintable()
    else:
        assert len(code) == rules.pegs
        assert set(code) <= set(rules.letters)


def test_a_draft_keeps_its_holes():
    assert parse_draft("_r _2", CLASSIC) == "_R_O"
    with pytest.raises(BadCode, match="3 pegs given"):
        parse_draft("R__", CLASSIC)


@pytest.mark.parametrize(
    ("name", "least", "most"), [("pegs", 2, 8), ("colours", 2, 10), ("rows", 1, 20)]
)
def test_the_limits_of_a_board(name, least, most):
    for allowed in (least, most):
        assert getattr(Rules(**{name: allowed}), name) == allowed
    for refused in (least - 1, most + 1):
        with pytest.raises(BadRequest, match=f"{name} must be from {least} to {most}"):
            Rules(**{name: refused})


def test_a_board_without_repeats_needs_enough_colours():
    assert Rules(4, 4, repeats=False).size == 24
    with pytest.raises(BadRequest, match="at least 4 colours"):
        Rules(4, 3, repeats=False)


def test_the_solver_stops_at_a_million_codes():
    check_solvable(Rules(6, 10))
    with pytest.raises(BadRequest, match="1,000,000"):
        check_solvable(Rules(8, 6))


@pytest.mark.parametrize("typed", ["۱۲۴۳", "١،٢،٤،٣", "१२४३", "ＲＯＧＹ", "１２４３"])
def test_a_code_is_read_in_other_scripts(typed):
    assert parse_code(typed, Rules()) == "ROGY"
