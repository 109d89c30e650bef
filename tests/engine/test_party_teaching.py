"""Who needs help in a party's round, and which board is the best lesson after it."""

from dataclasses import replace

import pytest

from games import engine as e
from games.engine.parties import commands as c
from games.engine.parties.state import Result
from games.engine.parties.teaching import Idle, Slipping, Stuck, in_teaching_order, who_is_stuck
from tests.support.parties import HOST, Evening
from tests.support.tables import ANN, BOB

CLASSIC = e.PRESETS["classic"]


def board(rows, ruled_out=0, status="solved"):
    return Result(1, "game", status, rows, 60, ruled_out)


def test_a_reasoned_board_with_a_slip_comes_first_and_flukes_late():
    order = [
        board(5, ruled_out=1),
        board(7, ruled_out=2),
        board(5),
        board(6, ruled_out=1, status="timed_out"),
        board(11, ruled_out=8),
        board(3),
        board(1),
        board(0, status="timed_out"),
    ]
    assert in_teaching_order(CLASSIC, order[::-1]) == order


def test_what_counts_as_a_fluke_depends_on_the_board():
    short, long = board(4), board(9)
    assert in_teaching_order(CLASSIC, [long, short])[0] == short
    assert in_teaching_order(e.Rules(6, 10, 12), [short, long])[0] == long


def test_the_hosts_boards_are_ranked_as_lessons_once_the_round_is_over():
    evening = Evening(ANN, BOB, codes="shared").start("GPOB")
    evening.guess(ANN, "GPOB")
    assert [tile["lesson"] for tile in evening.view(HOST)["boards"]] == [None, None]
    for code in ("RRYY", "RGOB", "GOPB", "GPOB"):
        evening.guess(BOB, code)
    evening.wait()
    assert [tile["lesson"] for tile in evening.view(HOST)["boards"]] == [2, 1]
    assert evening.party.entrant(BOB.id).results[0].ruled_out == 2


@pytest.mark.parametrize(("clock", "patience"), [(180, 45), (30, 15)])
def test_a_player_is_idle_after_a_while_without_a_guess(clock, patience):
    evening = Evening(ANN, BOB, codes="shared", clock=clock).start("GPOB")
    evening.wait(patience - 1)
    evening.guess(BOB, "RRYY")
    assert who_is_stuck(evening.party, evening.now).idle == []
    assert who_is_stuck(evening.party, evening.now + 1).idle == [Idle(ANN.name, 0, patience)]


def test_a_player_is_listed_while_they_keep_playing_ruled_out_guesses():
    evening, listed = Evening(ANN, codes="shared").start("GPOB"), []
    for code in ("RRRR", "RYYY", "YYYY", "GGGG", "GOOO"):
        evening.guess(ANN, code)
        listed.append(who_is_stuck(evening.party, evening.now).slipping)
    assert listed == [[], [], [Slipping(ANN.name, 3, 2)], [Slipping(ANN.name, 4, 2)], []]


def test_the_list_outlasts_its_round():
    evening = Evening(ANN, BOB, codes="shared", clock=180).start("GPOB")
    for code in ("RRRR", "RYYY", "YYYY", "GPOB"):
        evening.guess(ANN, code)
    evening.wait(200)
    assert evening.party.phase == "over"
    stuck = who_is_stuck(evening.party, evening.now)
    assert stuck == Stuck([Idle(BOB.name, 0, 0)], [Slipping(ANN.name, 4, 2)])


def test_finished_boards_and_the_hosts_own_are_left_out():
    evening = Evening(ANN, BOB, HOST, auto=True).start()
    evening.solve(ANN, in_rows=4)
    evening.do(BOB, c.LeaveParty())
    assert who_is_stuck(evening.party, evening.now + 60) == Stuck([], [])


def test_the_secret_does_not_change_who_is_stuck():
    evening = Evening(ANN, codes="shared").start("GPOB")
    for code in ("RRYY", "RGOB", "GOPB"):
        evening.guess(ANN, code)
    game = evening.game(ANN)
    (played,) = game.rounds
    moved = game.with_round(played.with_board(replace(played.boards[0], secret="YYYY")))
    other = replace(evening.party.with_game(moved), secret="YYYY")
    stuck = who_is_stuck(evening.party, evening.now + 60)
    assert stuck.idle and stuck.slipping
    assert who_is_stuck(other, evening.now + 60) == stuck
