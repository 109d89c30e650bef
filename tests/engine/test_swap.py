"""A swap, and games that are played days apart."""

from random import Random

import pytest

from games.engine import (
    Claim,
    Decline,
    Guess,
    Join,
    Refusal,
    Resign,
    SetCode,
    choose_options,
    rematch,
)
from games.engine.absence import claim_times
from games.engine.invitations import invite
from games.engine.refusals import BadRequest
from games.engine.timers import SLOW_TIME
from games.engine.visibility import draft_reader
from tests.support.tables import ANN, BOB, CAT, START, Table


def set_both(table):
    for person, code in ((ANN, "ROGY"), (BOB, "BBPP")):
        table.do(person, SetCode(len(table.game.rounds), code))
    return table


def codes(table, person=None):
    return [board["secret"] for board in table.view(person)["rounds"][-1]["boards"]]


def test_a_round_is_setting_until_both_have_set():
    table = Table("swap", BOB)
    table.do(BOB, SetCode(1, "BBPP"))
    state = table.view(ANN)
    assert [seat["code_set"] for seat in state["seats"]] == [False, True]
    assert (table.round.phase, table.game.must_act) == ("setting", [0])
    assert table.refusal(ANN, Guess(1, 1, "RRRR")) == "wrong_phase"
    table.do(ANN, SetCode(1, "BBPP"))
    (played,) = table.view(ANN)["rounds"]
    assert (played["phase"], played["secret"], played["maker"]) == ("breaking", None, None)
    assert [board["maker"] for board in played["boards"]] == [1, 0]
    assert [draft_reader(table.game, seat) for seat in (0, 1)] == [1, 0]


def test_each_sees_the_code_they_set_and_the_other_once_their_board_has_closed():
    table = set_both(Table("swap", BOB, rows=2, rounds=1))
    assert [codes(table, who) for who in (ANN, BOB, None)] == [
        [None, "ROGY"],
        ["BBPP", None],
        [None] * 2,
    ]
    table.miss(ANN, 2)
    assert [codes(table, who) for who in (ANN, BOB, None)] == [
        ["BBPP", "ROGY"],
        ["BBPP", None],
        [None] * 2,
    ]
    assert table.round.deadline is None
    table.solve(BOB)
    assert codes(table) == ["BBPP", "ROGY"]


@pytest.mark.parametrize(
    ("ann", "bob", "points"), [(2, 3, [1, 0]), (3, 3, [0, 0]), (0, 3, [0, 1]), (0, 0, [0, 0])]
)
def test_the_fewer_rows_take_the_point_and_the_next_round_is_set_at_once(ann, bob, points):
    table = set_both(Table("swap", BOB, rows=3))
    for person, rows in ((ANN, ann), (BOB, bob)):
        table.solve(person, rows) if rows else table.miss(person, 3)
    assert (table.points(), len(table.game.rounds), table.round.phase) == (points, 2, "setting")


def test_with_a_clock_only_the_missing_code_is_drawn():
    table = Table("swap", BOB, clock=30)
    table.ready()
    table.do(ANN, SetCode(1, "ROGY"))
    table.wait(60)
    assert [(board.drawn, board.secret == "ROGY") for board in table.round.boards] == [
        (True, False),
        (False, True),
    ]


@pytest.mark.parametrize("pace", ["live", "slow"])
def test_one_sets_a_code_and_leaves_and_the_friend_plays_at_once(pace):
    table = Table("duel", pace=pace)
    waiting = table.do(ANN, SetCode(1, "r o g y"))
    assert table.do(ANN, SetCode(1, "ROGY")) is waiting
    assert table.refusal(ANN, SetCode(1, "BBBB")) == "stale"
    assert [table.view(who)["early_code"] for who in (ANN, BOB, None)] == ["ROGY", None, None]
    assert table.view()["rounds"] == []
    table.do(BOB, Join())
    assert (table.round.phase, table.round.secret) == ("breaking", "ROGY")
    assert table.do(ANN, SetCode(1, "ROGY")) is table.game


@pytest.mark.parametrize(
    ("mode", "role"), [("duel", "breaker"), ("duel", "random"), ("race", "maker")]
)
def test_only_a_sure_maker_sets_early(mode, role):
    assert Table(mode, role=role).refusal(ANN, SetCode(1, "ROGY")) == "wrong_role"


def test_an_early_code_goes_when_its_player_stops_being_the_maker():
    table = Table("duel", BOB, role="breaker", clock=60)
    table.do(BOB, SetCode(1, "ROGY"))
    table.do(ANN, Resign())
    assert table.view(BOB)["early_code"] is None


@pytest.mark.parametrize("option", [{"clock": 60}, {"lobby": True}, {"rated": True}])
def test_a_slow_game_refuses_what_needs_presence_by_name(option):
    with pytest.raises(BadRequest, match=f"^{next(iter(option))} "):
        choose_options("swap", pace="slow", **option)


def test_a_slow_game_cannot_be_claimed_and_is_idle_after_a_fortnight():
    table = set_both(Table("swap", BOB, pace="slow"))
    table.solve(ANN)
    table.wait(SLOW_TIME - 1)
    assert claim_times(table.game, {"bob": START}) == {}
    assert table.refusal(ANN, Claim(), {"bob": START}) == "forbidden"
    table.wait(1)
    assert (table.game.end_reason, table.game.winners) == ("idle", (0,))


def test_a_slow_rematch_stands_for_a_fortnight_with_its_code_set():
    table = Table("swap", BOB, pace="slow")
    table.do(BOB, Resign())
    table.game = rematch(table.game, None, BOB, "next", START, Random(0))[1]
    table.do(BOB, SetCode(1, "ROGY"))
    table.wait(SLOW_TIME - 1)
    table.do(ANN, Join())
    assert (table.game.status, table.game.must_act) == ("playing", [1])


def test_an_invitation_keeps_its_seat_until_it_is_declined():
    table = Table("swap")
    table.game = invite(table.game, BOB)
    assert [table.refusal(CAT, command) for command in (Join(), Decline())] == ["forbidden"] * 2
    declined = table.do(BOB, Decline())
    assert (declined.status, declined.end_reason) == ("aborted", "declined")
    assert table.do(BOB, Decline()) is declined


def test_a_declined_rematch_can_be_offered_again_only_by_whoever_declined():
    table = Table("swap", BOB)
    ended, table.game = rematch(table.do(BOB, Resign()), None, ANN, "next", START, table.rng)
    table.do(BOB, Decline())
    with pytest.raises(Refusal, match="declined"):
        rematch(ended, table.game, ANN, "again", START, table.rng)
    assert rematch(ended, table.game, BOB, "again", START, table.rng)[1].id == "again"
