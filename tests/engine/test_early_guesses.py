"""In a slow swap, a player guesses as soon as the code that they are to break is set."""

from games.engine import Guess, Join, Resign, SetCode
from games.engine.inbox import tasks
from games.engine.soundness import flaw_in
from games.engine.timers import SLOW_TIME
from tests.support.tables import ANN, BOB, START, Table


def arrived(**options):
    table = Table("swap", pace="slow", **options)
    table.do(ANN, SetCode(1, "ROGY"))
    table.do(BOB, Join())
    return table


def secrets(table, person):
    return [board["secret"] for board in table.view(person)["rounds"][-1]["boards"]]


def test_the_newcomer_guesses_first_and_then_hides_a_code():
    table = arrived(rounds=1)
    assert tasks(table.game) == {"bob": "guess"}
    table.wait(10)
    table.miss(BOB)
    assert (table.round.phase, tasks(table.game)) == ("setting", {"bob": "guess"})
    assert secrets(table, BOB) == secrets(table, None) == [None, None]
    table.solve(BOB)
    assert (table.round.phase, tasks(table.game)) == ("setting", {"bob": "set_code"})
    assert (secrets(table, BOB), secrets(table, None)) == ([None, "ROGY"], [None, None])
    assert flaw_in(table.game) is None
    table.wait(10)
    table.do(BOB, SetCode(1, "BBPP"))
    assert (table.round.phase, tasks(table.game)) == ("breaking", {"ann": "guess"})
    assert table.round.started_at == START
    table.solve(ANN, 3)
    assert table.game.winners == (1,)


def test_a_program_may_still_set_its_code_first():
    table = arrived()
    table.wait(10)
    assert table.round.started_at is None
    table.do(BOB, SetCode(1, "BBPP"))
    assert (table.round.phase, table.round.started_at) == ("breaking", START + 10)


def test_nobody_guesses_a_code_that_is_not_set():
    assert arrived().refusal(ANN, Guess(1, 1, "RRRR")) == "wrong_phase"


def test_a_live_swap_waits_for_both_codes():
    table = Table("swap", BOB)
    table.do(ANN, SetCode(1, "ROGY"))
    assert tasks(table.game) == {"bob": "set_code"}
    assert table.refusal(BOB, Guess(1, 1, "RRRR")) == "wrong_phase"


def test_a_solver_who_never_hides_a_code_back_loses():
    table = arrived()
    table.solve(BOB)
    table.wait(SLOW_TIME)
    assert (table.game.end_reason, table.game.winners) == ("idle", (0,))
    assert flaw_in(table.game) is None


def test_the_rival_may_resign_during_the_early_guesses():
    table = arrived()
    table.miss(BOB)
    assert table.do(ANN, Resign()).winners == (1,)
