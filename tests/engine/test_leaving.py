"""Leaving and staying away, where a player would call the plain rule unfair."""

from dataclasses import replace
from random import Random

import pytest

from games.engine import AddBot, Claim, Decline, Join, Leave, Ready, Resign, SetCode, Start, rematch
from games.engine.absence import claim_times
from games.engine.invitations import invite
from games.engine.play import remove
from tests.support.tables import ANN, BOB, CAT, DAN, START, Table


def ending(table):
    return table.game.status, table.game.end_reason, table.game.winners


def offered_again(table, person=ANN):
    table.game = rematch(table.game, None, person, "next", table.now, Random(0))[1]
    return table


def quick(mode):
    table = Table(mode, lobby=True)
    table.game = replace(table.game, quick=True)
    table.do(BOB, Join())
    return table


def test_the_minute_runs_from_the_turns_start_for_a_maker_who_left_to_send_the_link():
    table, seen = Table("duel"), {"ann": START}
    table.wait(64)
    table.do(BOB, Join())
    assert claim_times(table.game, seen) == {0: START + 124}
    table.wait(59)
    assert table.refusal(BOB, Claim(), seen) == "too_early"
    table.wait(1)
    assert table.do(BOB, Claim(), seen).winners == (1,)


def test_the_minute_runs_from_the_turns_start_for_a_maker_who_was_only_watching():
    table = Table("duel", BOB)
    table.set_code()
    table.wait(300)
    table.solve(BOB)
    table.wait(100)
    table.set_code()
    assert claim_times(table.game, {"ann": START}) == {0: table.now + 60}


def test_a_solver_who_resigns_leaves_the_round_to_the_next_best():
    table = Table("race", BOB, CAT, seats=3).start_race()
    table.solve(ANN)
    table.do(ANN, Resign())
    table.solve(BOB, in_rows=2)
    table.solve(CAT, in_rows=3)
    state = table.view()
    assert (state["winners"], state["standings"], table.points()) == ([1], [1, 2, 0], [0, 1, 0])
    assert state["rounds"][0]["standings"] == [1, 2, 0]


def test_when_the_only_scorer_has_left_the_best_of_the_rest_wins():
    table = Table("race", BOB, CAT, seats=3, rounds=2, rows=3).start_race()
    for person, rows in ((ANN, 1), (CAT, 2), (BOB, 3)):
        table.solve(person, rows)
    table.do(ANN, Resign())
    table.wait(20)
    table.wait(3)
    table.miss(BOB, 3)
    table.miss(CAT, 3)
    assert ending(table) == ("finished", "completed", (2,))


def test_a_rated_race_that_was_solved_is_won_though_the_rival_never_guessed():
    table = Table("race", BOB, rated=True).start_race()
    table.solve(BOB)
    table.do(ANN, Resign())
    assert ending(table) == ("finished", "resigned", (1,))


def test_bots_stop_when_no_person_is_left():
    table = Table("race", seats=4, rounds=10)
    for _ in range(3):
        table.do(ANN, AddBot("perfect"))
    table.start_race()
    table.solve(table.game.seats[2].person)
    table.do(ANN, Resign())
    assert ending(table) == ("finished", "resigned", (2,))


@pytest.mark.parametrize(
    ("host_was_ready", "names"), [(False, ["Bob", "Cat"]), (True, ["Ann", "Bob", "Cat"])]
)
def test_after_a_minute_anyone_seated_starts_in_place_of_the_host(host_was_ready, names):
    table, seen = Table("race", BOB, CAT, seats=5), {"ann": START}
    if host_was_ready:
        table.do(ANN, Ready(1))
    assert claim_times(table.game, seen) == {0: START + 60}
    table.wait(59)
    assert table.refusal(CAT, Start(), seen) == "forbidden"
    table.wait(1)
    assert table.do(CAT, Start(), seen).status == "playing"
    assert [seat.person.name for seat in table.game.seats] == names


def test_nobody_starts_alone_against_an_absent_host():
    table = Table("race", BOB)
    table.wait(60)
    assert table.refusal(BOB, Start(), {"ann": START}) == "too_early"


def test_each_player_who_left_has_their_own_reason():
    table = Table("race", BOB, CAT, DAN, seats=4).start_race()
    table.do(ANN, Resign())
    table.game = remove(table.game, "dan", "banned", table.now, table.rng)
    table.wait(60)
    table.do(CAT, Claim(), {"bob": START})
    reasons = [seat["departure"] for seat in table.view()["seats"]]
    assert reasons == ["resigned", "claimed", None, "banned"]


@pytest.mark.parametrize("how", ["claimed", "idle"])
def test_nobody_loses_a_rematch_that_they_never_came_to(how):
    table = Table("duel", BOB, role="breaker")
    table.do(BOB, Resign())
    offered_again(table).do(BOB, Join())
    assert table.game.must_act == [0]
    table.wait(60 if how == "claimed" else 24 * 60 * 60)
    if how == "claimed":
        table.do(BOB, Claim(), {"ann": START})
    assert ending(table) == ("aborted", "left", None)


def test_a_rematch_in_which_one_has_moved_can_be_lost_by_staying_away():
    table = Table("duel", BOB)
    table.do(BOB, Resign())
    offered_again(table).do(BOB, Join())
    table.set_code()
    table.miss(ANN)
    table.wait(60)
    table.do(BOB, Claim(), {"ann": START})
    assert ending(table) == ("finished", "claimed", (1,))


def test_a_rematch_has_the_spare_seats_and_waits_for_whoever_takes_one():
    table = Table("race", BOB, seats=4)
    table.do(ANN, Start())
    assert table.refusal(CAT, Join()) == "game_full"
    table.do(BOB, Resign())
    state = offered_again(table).view()
    assert (state["capacity"], state["open_seats"], state["kept_for"]) == (2, 2, ["bob"])
    for person in (CAT, DAN):
        table.do(person, Join())
    assert table.refusal(replace(DAN, id="eve"), Join()) == "forbidden"
    table.do(DAN, Leave())
    table.do(BOB, Join())
    for person in (ANN, BOB):
        assert table.do(person, Ready(1)).status == "waiting"
    assert table.do(CAT, Ready(1)).status == "playing"


@pytest.mark.parametrize("mode", ["race", "duel"])
@pytest.mark.parametrize("command", [Resign(), Leave()])
def test_cancelling_as_an_opponent_is_found_calls_the_game_off(mode, command):
    table = quick(mode)
    table.ready()
    table.do(ANN, command)
    assert ending(table) == ("aborted", "left", None)


def test_a_seat_that_does_not_confirm_is_freed_and_the_other_must_confirm_afresh():
    table = quick("race")
    table.wait(10)
    table.do(BOB, Ready(1))
    table.wait(5)
    assert ([seat.person for seat in table.game.seats], table.game.offered) == ([BOB], True)
    table.do(CAT, Join())
    assert table.do(CAT, Ready(1)).status == "waiting"


def test_leaving_just_as_a_friend_joins_loses_nothing_but_later_is_refused():
    table = Table("duel", BOB)
    began = table.game
    table.wait(10)
    gone = table.do(ANN, Leave())
    assert ending(table) == ("aborted", "left", None)
    assert table.do(ANN, Leave()) is gone
    table.game = began
    table.wait(1)
    assert table.refusal(ANN, Leave()) == "wrong_phase"


def test_leaving_a_waiting_room_twice_is_leaving_it_once():
    table = Table("race", BOB, seats=3)
    left = table.do(BOB, Leave())
    assert (len(left.seats), table.do(BOB, Leave())) == (1, left)


def race_rematch():
    table = Table("race", BOB, seats=4)
    table.do(ANN, Start())
    table.do(BOB, Resign())
    return offered_again(table)


def test_a_race_never_begins_with_one_seat():
    table = race_rematch()
    table.do(CAT, Join())
    table.do(BOB, Decline())
    table.do(CAT, Leave())
    table.do(ANN, Ready(1))
    assert (table.game.status, table.game.capacity) == ("waiting", 2)


def test_a_rematch_begins_when_the_one_who_was_not_ready_leaves():
    table = race_rematch()
    for person in (CAT, BOB):
        table.do(person, Join())
    for person in (ANN, BOB):
        table.do(person, Ready(1))
    assert table.do(CAT, Leave()).status == "playing"


@pytest.mark.parametrize(("wait", "status"), [(30, "playing"), (180, "waiting")])
def test_a_rematch_does_not_start_on_a_ready_that_was_said_long_ago(wait, status):
    table = race_rematch()
    table.do(ANN, Ready(1))
    table.wait(wait)
    table.do(BOB, Join())
    assert table.do(BOB, Ready(1)).status == status


@pytest.mark.parametrize("mode", ["duel", "swap"])
def test_a_code_set_in_the_waiting_room_does_not_turn_cancel_into_a_loss(mode):
    table = Table(mode, pace="slow")
    table.do(ANN, SetCode(1, "ROGY"))
    table.do(BOB, Join())
    table.do(ANN, Leave())
    assert ending(table) == ("aborted", "left", None)


def test_no_seat_is_kept_for_an_inviter_who_has_left():
    table = Table("duel", clock=60)
    table.game = invite(table.game, BOB)
    table.do(BOB, Join())
    table.do(ANN, Leave())
    assert (table.game.kept_for, table.game.open_seats) == ([], 1)
