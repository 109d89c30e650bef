"""The sums behind the flags, on boards whose figures are easy to check on paper."""

from dataclasses import replace
from math import log10

import pytest

from games import engine as e
from games.engine import suspicion
from games.engine.state import Shared
from tests.support.tables import ANN, BOB, Table


def board(**figures):
    plain = {"classic": True, "solved": True, "guesses": 4, "loss": 0, "thinking": [5]}
    return plain | figures


def reviewed(before, *, hit=False, possible=True, loss=0.0):
    return {
        "code": "ROGY",
        "exact": 4 if hit else 1,
        "before": before,
        "possible": possible,
        "loss": loss,
    }


def measure(game, rows):
    review = {"rounds": [{"boards": [{"seat": game.rounds[0].boards[0].seat, "rows": rows}]}]}
    return suspicion.measure(game, review)


def test_games_where_help_was_at_hand_do_not_count():
    def counts(mode, *others, assisted=False, **options):
        game = replace(Table(mode, *others, **options).game, status="finished", assisted=assisted)
        return suspicion.is_fair_test(game)

    assert counts("solo")
    assert counts("race", BOB)
    assert counts("duel", BOB, boards="public")
    assert not counts("race", BOB, boards="public")
    assert not counts("solo", assisted=True)
    assert not counts("solo", shared=Shared("d", "daily", 0))
    assert not counts("solo", pegs=5)
    assert not suspicion.is_fair_test(Table("solo").game)


def test_a_board_is_measured_without_its_opening():
    table = Table("solo", rows=8)
    for thinking in (50, 7.26):
        table.wait(thinking)
        table.miss(ANN)
    table.wait(2)
    table.solve(ANN)
    rows = [
        reviewed(1296, loss=0.5),
        reviewed(200, possible=False, loss=0.25),
        reviewed(9, hit=True, loss=0.125),
    ]
    assert measure(table.game, rows) == {
        "ann": [
            {
                "game": "g",
                "round": 1,
                "classic": True,
                "chosen": False,
                "solved": True,
                "guesses": 3,
                "left": 9,
                # One stake is lost, none is placed on an impossible code, and one pays 9 to 1.
                "winnings": pytest.approx(log10(0.75 * 3), abs=1e-4),
                "loss": 0.375,
                "thinking": [7.3, 2],
            }
        ]
    }


@pytest.mark.parametrize("other", [{"pegs": 3}, {"colours": 5}, {"repeats": False}])
def test_any_other_board_is_not_classic(other):
    (found,) = measure(Table("solo", **other).game, [reviewed(9)])["ann"]
    assert (found["classic"], found["solved"]) == (False, False)


def test_only_a_code_that_a_person_set_is_chosen():
    def winnings(game):
        (found,) = measure(game, [reviewed(81, hit=True)])[BOB.id]
        return found["chosen"], 10 ** found["winnings"]

    table = Table("duel", BOB)
    table.set_code()
    assert winnings(table.game) == (True, pytest.approx(0.75 + 9 / 4, rel=1e-3))
    drawn = table.game.with_round(
        table.round.with_board(replace(table.round.boards[0], drawn=True))
    )
    by_bot = table.game.with_seat(0, replace(table.game.seats[0], person=replace(ANN, bot="easy")))
    for game in (drawn, by_bot):
        assert winnings(game) == (False, pytest.approx(0.75 + 81 / 4, rel=1e-3))


def test_each_board_is_measured_in_its_own_round():
    table = Table("duel", BOB)
    table.set_code()
    table.solve(BOB)
    rounds = [{"boards": [{"seat": seat, "rows": [reviewed(9)]}]} for seat in (1, 0)]
    found = suspicion.measure(table.game, {"rounds": rounds})
    assert [(b["round"], b["solved"]) for b in found["bob"] + found["ann"]] == [
        (1, True),
        (2, False),
    ]


def test_bots_and_empty_boards_are_not_measured():
    table = Table("duel")
    table.do(ANN, e.AddBot("easy"))
    assert measure(table.game, [reviewed(9)]) == {}
    assert measure(Table("solo").game, []) == {}


def test_the_luckiest_run_ends_with_the_latest_board_and_pays_for_each_start():
    boards = [board(winnings=power) for power in (2, -3, 1.5, -1, 4, 2)]
    run = suspicion.luckiest_run(boards)
    assert (run.boards, run.odds) == (boards[2:], pytest.approx(10**6.5 / 6))
    assert suspicion.luckiest_run([board(winnings=2)]).odds == 100
    assert suspicion.luckiest_run([board(winnings=-1)]).odds == 1
    assert suspicion.luckiest_run([]) == ([], 1)


def test_old_luck_is_forgotten():
    lucky, plain = board(winnings=9), board(winnings=0)
    assert suspicion.luckiest_run([lucky] + [plain] * 99).suspect
    assert not suspicion.luckiest_run([lucky] + [plain] * 100).suspect


def test_form_is_that_of_the_latest_classic_boards_solved_after_the_opening():
    left_out = [board(classic=False), board(solved=False), board(guesses=1)]
    assert suspicion.recent_form(left_out) is None
    counted = [board(guesses=2, loss=0.5, thinking=[1, 2])] * 10 + [board(thinking=[8, 9])] * 30
    assert suspicion.recent_form([board(loss=9), *counted, *left_out]) == (counted, 0.125, 8)
