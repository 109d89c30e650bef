import pytest

from games.engine import Guess, Join, Ready, Refusal, Resign, SetCode, Start
from tests.support.tables import ANN, BOB, CAT, START, Table


def test_roles_swap_and_the_maker_scores_a_point_a_guess():
    table = Table("duel", BOB)
    assert (table.round.phase, table.round.maker, table.round.deadline) == ("setting", 0, None)
    table.set_code()
    table.solve(BOB, in_rows=5)
    assert (table.round.phase, table.round.maker, table.points()) == ("setting", 1, [5, 0])
    table.set_code()
    table.miss(ANN, 12)
    assert (table.points(), table.game.winners) == ([5, 13], (1,))
    assert [played["points"] for played in table.view()["rounds"]] == [[5, 0], [0, 13]]


def test_equal_points_share_the_win():
    table = Table("duel", BOB, role="breaker")
    for breaker in (ANN, BOB):
        table.set_code()
        table.solve(breaker, in_rows=3)
    assert table.game.winners == (0, 1)


@pytest.mark.parametrize(("misses", "points"), [(11, [0, 1]), (12, [1, 0])])
def test_a_single_round_gives_one_point(misses, points):
    table = Table("duel", BOB, rounds=1)
    table.set_code()
    table.miss(BOB, misses)
    if misses < 12:
        table.solve(BOB)
    assert (table.points(), table.game.winners) == (points, (points.index(1),))


def test_a_random_role_falls_both_ways():
    makers = {Table("duel", BOB, role="random", seed=seed).round.maker for seed in range(20)}
    assert makers == {0, 1}


def test_seat_and_role_are_checked_first():
    table = Table("duel")
    assert table.refusal(ANN, SetCode(2, "ROGY")) == "wrong_phase"
    assert table.refusal(ANN, Start()) == "wrong_phase"
    table.do(BOB, Join())
    assert table.refusal(CAT, Join()) == "game_full"
    assert table.refusal(BOB, Guess(1, 1, "ROGY")) == "wrong_phase"
    table.set_code("ROGY")
    # The breaker must not be able to probe the secret through the maker's retry.
    assert {table.refusal(BOB, SetCode(1, c)) for c in ("ROGY", "RRRR", "?")} == {"wrong_role"}
    assert table.refusal(ANN, Guess(1, 1, "?")) == "wrong_role"


def test_setting_the_code_is_safe_to_retry_and_cannot_be_changed():
    table = Table("duel", BOB)
    assert table.refusal(ANN, SetCode(1, "ROG")) == "bad_code"
    table.set_code("ROGY")
    table.solve(BOB)
    game = table.game
    assert table.do(ANN, SetCode(1, "rogy")) is game
    assert table.refusal(ANN, SetCode(1, "RRRR")) == "stale"
    assert table.refusal(BOB, Guess(1, 2, "RRRR")) == "stale"
    table.do(ANN, Resign())
    assert table.refusal(BOB, SetCode(2, "RRRR")) == "game_over"


def test_with_a_clock_both_say_ready_once_both_are_seated():
    table = Table("duel", clock=90)
    table.do(ANN, Ready(1))
    table.do(BOB, Join())
    assert table.do(BOB, Ready(1)).status == "waiting"
    assert table.do(ANN, Ready(1)).status == "playing"
    assert table.game.started_at == START


def test_the_maker_has_a_minute_and_the_breaker_the_clock():
    table = Table("duel", BOB, clock=90)
    table.ready()
    table.wait(59.5)
    assert table.round.phase == "setting"
    table.wait(0.5)
    assert (table.round.phase, table.round.deadline) == ("breaking", START + 150)
    assert table.refusal(ANN, SetCode(1, table.round.secret)) == "stale"
    table.miss(BOB)
    table.now += 90
    assert table.refusal(BOB, Guess(1, 2, table.round.secret)) == "stale"
    table.wait(0)
    assert (table.game.rounds[0].boards[0].status, table.points()) == ("timed_out", [13, 0])


@pytest.mark.parametrize(
    ("leaver", "status", "points", "winner"),
    [(ANN, "cancelled", [0, 0], 1), (BOB, "resigned", [13, 0], 0)],
)
def test_resigning_gives_up_the_whole_game(leaver, status, points, winner):
    table = Table("duel", BOB)
    table.set_code()
    game = table.do(leaver, Resign())
    assert (game.status, game.winners, game.end_reason) == ("finished", (winner,), "resigned")
    assert (table.statuses(), table.points()) == ([status], points)
    assert table.refusal(game.seats[winner].person, Resign()) == "game_over"
    assert table.refusal(CAT, Join()) == "game_over"


def test_points_add_up_over_the_rounds():
    table = Table("duel", BOB, rounds=4)
    for breaker, rows in [(BOB, 5), (ANN, 2), (BOB, 1), (ANN, 3)]:
        assert table.view()["rounds"][-1]["points"] is None
        table.set_code()
        table.solve(breaker, in_rows=rows)
    assert (table.points(), table.game.winners) == ([6, 5], (0,))


def test_a_refused_guess_says_what_to_do():
    table = Table("duel", BOB)
    table.set_code()
    with pytest.raises(Refusal, match="You are hiding the code"):
        table.do(ANN, Guess(1, 1, "RRRR"))
    with pytest.raises(Refusal, match="The next row is 1, not 3"):
        table.do(BOB, Guess(1, 3, "RRRR"))


def test_a_round_that_is_over_has_no_deadline():
    table = Table("duel", BOB, clock=60)
    table.ready()
    table.set_code()
    table.solve(BOB)
    assert [played.deadline for played in table.game.rounds] == [None, START + 60]
