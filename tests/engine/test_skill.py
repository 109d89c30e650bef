"""Rounds that go to the best reasoning."""

from itertools import product

import pytest

from games.engine import Resign, Rules, SetCode, choose_options
from games.engine.codes import is_proven
from games.engine.refusals import BadRequest
from games.solver.openings import stored_totals
from tests.support.tables import ANN, BOB, CAT, Table


def played(mode, rows, **options):
    """Each finishes in turn in so many rows; 0 is never."""
    people = [ANN, BOB, CAT][: len(rows)]
    table = Table(
        mode, *people[1:], seats=len(rows), ranking="skill", rows=4, **{"rounds": 1} | options
    )
    if mode == "race":
        table.start_race()
    for person in people if mode == "swap" else ():
        table.do(person, SetCode(1, "ROGY"))
    for person, count in zip(people, rows, strict=True):
        table.solve(person, count) if count else table.miss(person, 4)
    return table


@pytest.mark.parametrize(
    ("mode", "losses", "points"),
    [
        ("race", [[0.5], [0, 0.25]], [0, 1]),
        ("race", [[0, 0.2500001], [0.25, 0, 0]], [1, 0]),
        ("race", [[0, 0.250001], [0.25, 0, 0]], [0, 1]),
        ("race", [[0.25], [0.25]], [1, 0]),
        ("swap", [[0.25], [0.25]], [0, 0]),
        ("swap", [[0.25, 0], [0.25]], [0, 1]),
        ("swap", [[0.5], [0.1, 0.1, 0.1]], [0, 1]),
    ],
)
def test_the_least_loss_wins_then_the_fewer_rows_then_in_a_race_the_earlier(mode, losses, points):
    table = played(mode, [len(rows) for rows in losses])
    table.judge(*losses)
    assert table.points() == points


def test_a_round_waits_in_judging_and_shows_losses_only_when_it_is_over():
    table = played("race", [2, 0, 3])
    (judging,) = table.view()["rounds"]
    assert (judging["phase"], judging["secret"], judging["points"]) == ("judging", None, None)
    assert {board["loss"] for board in judging["boards"]} == {None}
    table.judge([0.1, 0.4], [0] * 4, [0, 0, 0])
    (over,) = table.view()["rounds"]
    assert [(b["loss"], b["costliest_row"]) for b in over["boards"]] == [
        (0.5, 2),
        (0, None),
        (0, None),
    ]
    assert (over["ranked_by"], over["standings"], table.view()["standings"]) == (
        "loss",
        [2, 0, 1],
        [2, 0, 1],
    )
    judged = table.game
    table.judge([9, 9], [9] * 4, [9] * 3)
    assert table.game is judged


def test_after_five_minutes_it_goes_by_rows_and_says_so():
    table = played("race", [3, 2])
    table.wait(299)
    assert table.round.phase == "judging"
    table.wait(1)
    assert (table.view()["rounds"][0]["ranked_by"], table.game.winners) == ("rows", (1,))


def test_a_racer_who_resigns_during_judging_does_not_end_it_or_win_it():
    table = played("race", [1, 2, 3])
    table.do(ANN, Resign())
    assert table.round.phase == "judging"
    table.judge([0], [0.5, 0], [0.25, 0, 0])
    assert table.game.winners == (2,)


@pytest.mark.parametrize(("clock", "deadline"), [(None, 120), (600, 600)])
def test_there_is_a_last_call_only_without_a_clock(clock, deadline):
    table = Table("race", BOB, ranking="skill", clock=clock).start_race()
    table.solve(ANN)
    assert table.round.deadline == table.now + deadline


@pytest.mark.parametrize(
    "options", [{"mode": "duel"}, {"mode": "solo"}, {"mode": "race", "colours": 7}]
)
def test_it_is_refused_by_name_elsewhere(options):
    with pytest.raises(BadRequest, match=r"^ranking can be skill"):
        choose_options(**options, ranking="skill")


def test_the_proven_boards_are_those_that_the_solver_has_stored():
    for pegs, colours, repeats in product(range(2, 9), range(2, 11), (True, False)):
        if repeats or colours >= pegs:
            rules = Rules(pegs, colours, repeats=repeats)
            assert is_proven(rules) == bool(stored_totals(rules)), rules
