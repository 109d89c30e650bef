import pytest

from games.engine import Guess, Join, Refusal, Resign, SetCode
from games.engine.play import call_off, take_hint
from games.engine.state import Row, Shared
from tests.support.tables import ANN, BOB, START, Table, refusal_of


def test_a_win_on_the_twelfth_row_is_a_win():
    table = Table("solo")
    table.solve(ANN, in_rows=12)
    assert (table.game.status, table.game.winners) == ("finished", (0,))
    assert (table.statuses(), table.points()) == (["solved"], [1])
    assert table.game.end_reason == "completed"


def test_a_twelfth_miss_is_a_loss_and_a_thirteenth_guess_is_refused():
    table = Table("solo")
    table.miss(ANN, 11)
    assert table.game.status == "playing"
    table.miss(ANN)
    assert (table.game.status, table.game.winners) == ("finished", ())
    assert (table.statuses(), table.points()) == (["failed"], [0])
    assert table.refusal(ANN, Guess(1, 13, table.round.secret)) == "game_over"


def test_a_row_holds_its_code_feedback_and_time():
    table = Table("solo", secret="ROGY")
    table.wait(5)
    table.guess(ANN, "r,g,o,o")
    assert table.round.boards[0].rows == (Row("RGOO", 1, 2, START + 5),)
    assert table.game.version == 2


@pytest.mark.parametrize("code", ["", "ROG", "ROGYB", "ROGW"])
def test_a_bad_code_costs_no_row(code):
    table = Table("solo")
    assert table.refusal(ANN, Guess(1, 1, code)) == "bad_code"
    assert table.do(ANN, Guess(1, 1, "RRRR")).version == 2


def test_a_retry_changes_nothing_even_after_the_end():
    table = Table("solo", secret="ROGY")
    table.solve(ANN, in_rows=2)
    ended = table.game
    assert table.do(ANN, Guess(1, 1, "r r r r")) is ended
    assert table.do(ANN, Guess(1, 2, "ROGY")) is ended
    assert table.refusal(ANN, Guess(1, 2, "RRRR")) == "stale"
    assert table.refusal(ANN, Guess(2, 1, "RRRR")) == "game_over"


@pytest.mark.parametrize(("round", "row"), [(1, 1), (1, 0), (1, -1), (1, 3), (0, 2), (2, 1)])
def test_a_guess_for_another_place_is_stale(round, row):
    table = Table("solo", secret="ROGY")
    table.miss(ANN)
    assert table.refusal(ANN, Guess(round, row, "BBBB")) == "stale"


def test_nobody_else_takes_part():
    table = Table("solo")
    assert table.refusal(BOB, Join()) == "game_full"
    assert table.refusal(BOB, Guess(1, 1, "?")) == "not_seated"
    assert table.refusal(ANN, SetCode(1, "?")) == "wrong_role"


def test_giving_up_shows_the_code():
    table = Table("solo", secret="ROGY")
    resigned = table.do(ANN, Resign())
    assert (resigned.winners, resigned.end_reason, table.statuses()) == (
        (),
        "resigned",
        ["resigned"],
    )
    assert table.view(ANN)["rounds"][0]["secret"] == "ROGY"
    assert table.do(ANN, Resign()) is resigned


def test_a_solo_game_waits_for_ever_unless_it_has_a_clock():
    untimed, timed = Table("solo"), Table("solo", clock=10)
    untimed.wait(10**9)
    timed.wait(10)
    assert (untimed.statuses(), timed.statuses()) == (["open"], ["timed_out"])


def test_a_hint_marks_the_game_once():
    table = Table("solo")
    assisted = take_hint(table.game, ANN, START)
    assert (table.game.assisted, assisted.assisted, assisted.version) == (False, True, 2)
    assert take_hint(assisted, ANN, START) is assisted


@pytest.mark.parametrize(
    ("game", "person", "code"),
    [
        (Table("solo").game, BOB, "not_seated"),
        (Table("duel", BOB).game, BOB, "forbidden"),
        (Table("solo", shared=Shared("d", "daily", START + 9)).game, ANN, "forbidden"),
        (Table("solo", pegs=8).game, ANN, "bad_request"),
        (Table("solo").do(ANN, Resign()), ANN, "game_over"),
    ],
)
def test_there_are_no_hints_anywhere_else(game, person, code):
    assert refusal_of(take_hint, game, person, START) == code


def test_staff_can_call_a_game_off_once():
    game = call_off(Table("solo").game, START + 1)
    assert (game.status, game.end_reason, game.winners) == ("aborted", "staff", None)
    assert (game.rounds[0].phase, game.rounds[0].boards[0].status) == ("over", "cancelled")
    assert game.ended_at == game.rounds[0].ended_at == START + 1
    with pytest.raises(Refusal, match="over"):
        call_off(game, START + 2)
