"""Generated puzzles and their walk-throughs, checked against every code of the board."""

import json
from functools import cache
from random import Random
from typing import get_args

import pytest

from games.engine import PRESETS, Feedback, Rules, draw_code, score
from games.engine.explaining import Notes, Step, clues_of, walk_through
from games.engine.explaining.steps import Kind
from games.engine.puzzles import LESSONS, Puzzle, lesson, recoloured
from games.reviews.words.explanations import explain_objection, explain_steps
from games.solver.puzzles import RECIPES, draw_puzzle
from tests.support.puzzles import all_codes


@cache
def sample(draws, largest):
    rng = Random(1)
    recipes = [recipe for recipe in RECIPES if recipe.rules.size <= largest]
    drawn = [draw_puzzle(recipe, rng) for recipe in recipes for _ in range(draws)]
    return [*filter(None, drawn), *(lesson(n + 1, rng) for n in range(LESSONS) for _ in range(4))]


def fits_by_row(rules, history):
    codes = all_codes(rules)
    return codes, [{c for c in codes if score(c, row) == keys} for row, keys in history]


def check_steps(steps, notes, codes, fits):
    """Each step follows from the notes before it and from the rows that it names, and no others."""
    for step in steps:
        codes = [code for code in codes if notes.allows(code)]
        premises = set(codes).intersection(*(fits[row - 1] for row in step.rows))
        assert {row for row, _ in step.pegs} <= set(step.rows)
        if step.kind == "case":
            check_steps(step.inner, notes.learn([step.facts[0].opposite]), codes, fits)
        if step.kind == "few_codes":
            assert len(codes) == step.number == len(step.inner) + 1
            assert not any(each.colours in fits[each.rows[0] - 1] for each in step.inner)
        notes = notes.learn(step.facts)
        # A step with no facts says that a case has failed.
        assert all(map(notes.allows, premises)) if step.facts else not premises, step
    return notes


def check_puzzle(puzzle):
    codes, fits = fits_by_row(puzzle.rules, puzzle.history)
    assert set.intersection(*fits) == {puzzle.answer}
    assert puzzle.answer not in [code for code, _ in puzzle.history]
    for spare in range(len(fits)):
        assert len(set(codes).intersection(*fits[:spare], *fits[spare + 1 :])) > 1
    blank = Notes.blank(puzzle.rules)
    assert "".join(check_steps(puzzle.steps, blank, codes, fits).grid) == puzzle.answer
    assert not blank.learn(fact for step in puzzle.steps[:-1] for fact in step.facts).solved
    assert "search" not in [step.kind for step in puzzle.steps]


def test_a_puzzle_has_one_answer_no_spare_row_and_only_true_steps():
    for puzzle in sample(10, PRESETS["classic"].size):
        check_puzzle(puzzle)
        check_puzzle(recoloured(puzzle, Random(2)))


@pytest.mark.slow
def test_so_has_one_on_any_board_and_every_kind_of_step_has_its_sentence():
    kinds = set()
    for puzzle in [*sample(12, PRESETS["super"].size), *sample(100, PRESETS["classic"].size)]:
        check_puzzle(puzzle)
        kinds |= {each.kind for step in puzzle.steps for each in (step, *step.inner)}
        assert "%" not in json.dumps(said(puzzle))
    assert set(get_args(Kind)) - kinds <= {"search", "empty_place"}


def said(puzzle):
    steps = explain_steps(puzzle.rules, clues_of(puzzle.history), puzzle.steps)
    return [
        text
        for step in steps
        for text in (step["text"], *(line["text"] for line in step["lines"]), step["conclusion"])
        if text
    ]


def explained(rules, answer, *rows, **options):
    history = tuple((row, score(answer, row)) for row in rows)
    return Puzzle(rules, history, answer, walk_through(rules, history, answer, **options))


def test_the_plainest_reason_comes_first():
    assert said(explained(Rules(2, 3), "YR", "OO", "RO")) == [
        "Row 1 has no keys, so there is no orange.",
        "Row 2 has no ●, so none of its pegs is in the right place. That leaves yellow in place 1.",
        "Row 2 has 1 key, and its only colour not ruled out is red. So the code has red.",
        "The code has red, and only one place is left for it. So put red in place 2.",
    ]


def test_trying_is_called_trying():
    puzzle = explained(Rules(4, 4), "ROYO", "RYGY", "OYRR", "ORYO")
    assert said(puzzle)[2:] == [
        "No simple step is left, so we try the 3 codes that are still possible.",
        "This would give row 1 ●●, not ●○.",
        "This would give row 1 ○○, not ●○.",
        "That leaves one code: red, orange, yellow, orange.",
    ]
    unexplained = explained(Rules(4, 4), "ROYO", "RYGY", "OYRR", "ORYO", most_cases=0)
    assert said(unexplained)[-1].startswith("We found no short reason from here.")


def test_positions_from_games_are_explained_truly_on_a_board_of_digits():
    rules, rng = PRESETS["bulls"], Random(3)
    for _ in range(3):
        answer, rows, left = draw_code(rules, rng), [], all_codes(rules)
        while len(left) > 1:
            rows.append(rng.choice([code for code in left if code != answer]))
            left = [code for code in left if score(code, rows[-1]) == score(answer, rows[-1])]
        puzzle = explained(rules, answer, *rows)
        notes = check_steps(puzzle.steps, Notes.blank(rules), *fits_by_row(rules, puzzle.history))
        assert "".join(notes.grid) == answer
        assert not any(name in " ".join(said(puzzle)) for name in ("green", "blue", "black"))


def test_steps_come_back_from_storage_as_they_were():
    for puzzle in sample(10, PRESETS["classic"].size):
        assert list(map(Step.from_json, json.loads(json.dumps(puzzle.steps)))) == puzzle.steps


def test_an_objection_marks_the_pegs_that_would_earn_the_keys():
    clues = clues_of([("RGRP", Feedback(2, 0)), ("BBRP", Feedback(0, 1))])
    found = explain_objection(Rules(), clues, "OGRG")
    assert found["text"] == "If this were the code, row 2 would have scored ●, not ○."
    assert found["reason"] == "Row 2 has no ●, so none of its pegs is in the right place."
    assert found["matches"] == [{"place": 3, "code_place": 3}]
    assert explain_objection(Rules(), clues, "RGOG") is None

    rng = Random(0)
    for row, code in ((draw_code(Rules(), rng), draw_code(Rules(), rng)) for _ in range(200)):
        if found := explain_objection(Rules(), clues_of([(row, Feedback(0, 0))]), code):
            pairs = [(match["place"], match["code_place"]) for match in found["matches"]]
            assert all(row[a - 1] == code[b - 1] for a, b in pairs)
            exact = sum(a == b for a, b in pairs)
            assert (exact, len({b for _, b in pairs}) - exact) == score(code, row)
