import pytest

from games.engine import AddBot, Guess, Join, Kick, Person, Ready, Resign, Start
from games.engine.timers import bot_turn
from tests.support.tables import ANN, BOB, CAT, DAN, START, Table


def names(table):
    return [seat.person.name for seat in table.game.seats]


def test_it_starts_when_every_seat_is_taken_and_ready():
    table = Table("race", BOB, seats=3)
    table.ready()
    waiting = table.do(CAT, Join())
    assert waiting.status == "waiting"
    assert table.do(CAT, Join()) is table.do(ANN, Ready(1)) is waiting
    assert table.refusal(CAT, Ready(2)) == table.refusal(CAT, Ready(0)) == "wrong_phase"
    assert table.refusal(DAN, Join()) == "game_full"
    begun = table.do(CAT, Ready(1))
    assert (table.round.phase, table.round.deadline) == ("countdown", START + 3)
    assert table.do(CAT, Ready(1)) is begun
    assert table.refusal(ANN, Ready(2)) == "wrong_phase"
    assert table.refusal(ANN, Guess(1, 1, "ROGY")) == "wrong_phase"
    table.wait(3)
    assert (table.round.phase, table.round.started_at) == ("breaking", START + 3)


def test_the_host_starts_it_early_with_at_least_two():
    table = Table("race", seats=4)
    assert table.refusal(ANN, Start()) == "too_early"
    table.do(BOB, Join())
    assert table.refusal(BOB, Start()) == "forbidden"
    assert table.do(ANN, Start()).status == "playing"
    assert table.refusal(CAT, Join()) == "game_full"
    assert table.refusal(ANN, Kick("bob")) == "wrong_phase"


def test_the_waiting_room_passes_to_the_next_person():
    table = Table("race", seats=5)
    table.do(ANN, AddBot("easy"))
    table.do(ANN, AddBot("easy"))
    table.do(BOB, Join())
    table.do(ANN, Resign())
    assert (names(table), table.game.host) == (["Tin Magpie", "Tin Magpie 2", "Bob"], 2)
    assert table.refusal(BOB, Kick("bob")) == "bad_request"
    kicked = table.do(BOB, Kick("bot-easy-1"))
    assert table.do(BOB, Kick("bot-easy-1")) is kicked
    assert names(table) == ["Tin Magpie 2", "Bob"]
    game = table.do(BOB, Resign())
    assert (game.status, game.end_reason) == ("aborted", "left")


def test_who_may_not_be_seated():
    rated = Table("race", rated=True)
    assert rated.refusal(Person("guest", "Guest"), Join()) == "forbidden"
    assert rated.refusal(ANN, AddBot("easy")) == "forbidden"
    assert Table("race", pegs=8).refusal(ANN, AddBot("easy")) == "bad_request"
    assert Table("race", BOB, seats=3).refusal(BOB, AddBot("easy")) == "forbidden"


@pytest.mark.parametrize(
    ("ranking", "bobs_rows", "anns_rows", "winner"),
    [("fewest", 3, 2, 0), ("fewest", 2, 2, 1), ("fewest", 2, 3, 1), ("fastest", 3, 2, 1)],
)
def test_the_best_board_when_bob_solves_first(ranking, bobs_rows, anns_rows, winner):
    table = Table("race", BOB, ranking=ranking).start_race()
    table.solve(BOB, bobs_rows)
    assert table.points() == [0, 0]
    assert table.refusal(BOB, Guess(1, bobs_rows + 1, "RRRR")) == "wrong_phase"
    table.solve(ANN, anns_rows)
    assert table.game.winners == (winner,)


@pytest.mark.parametrize(
    ("ranking", "clock", "left"),
    [("fewest", None, 120), ("fastest", 600, 120), ("fastest", 60, 50), ("fewest", 600, 590)],
)
def test_the_last_call(ranking, clock, left):
    table = Table("race", BOB, CAT, seats=3, ranking=ranking, clock=clock).start_race()
    table.wait(10)
    table.solve(BOB)
    table.wait(left - 1)
    table.solve(CAT)
    assert table.statuses() == ["open", "solved", "solved"]
    table.wait(1)
    assert (table.statuses(), table.game.winners) == (["timed_out", "solved", "solved"], (1,))


def test_nobody_wins_when_nobody_scores():
    table = Table("race", BOB, rows=1).start_race()
    table.miss(ANN)
    assert table.round.deadline is None
    table.miss(BOB)
    assert (table.game.status, table.game.winners) == ("finished", ())


def test_the_next_round_comes_when_all_are_ready_or_after_a_pause():
    table = Table("race", BOB, rounds=3).start_race()
    for racer in (ANN, BOB):
        table.solve(racer)
    table.do(ANN, Ready(2))
    table.wait(19)
    assert table.round.phase == "over"
    table.wait(1)
    assert (len(table.game.rounds), table.round.phase) == (2, "countdown")
    assert not table.view()["seats"][0]["ready"]
    table.wait(3)
    for racer in (BOB, ANN):
        table.solve(racer)
    table.ready()
    assert (len(table.game.rounds), table.points()) == (3, [1, 1])


def test_a_racer_who_resigns_cannot_win_and_gets_no_more_boards():
    table = Table("race", BOB, CAT, seats=3, rounds=2).start_race()
    table.solve(CAT)
    table.do(CAT, Resign())
    table.solve(ANN)
    table.solve(BOB)
    table.do(ANN, Ready(2))
    table.do(BOB, Ready(2))
    assert [board.seat for board in table.round.boards] == [0, 1]
    table.wait(3)
    assert table.refusal(CAT, Guess(2, 1, "RRRR")) == "wrong_role"
    table.solve(BOB)
    table.solve(ANN)
    assert (table.points(), table.game.winners) == ([1, 1, 0], (0, 1))


def test_the_last_one_left_wins_at_once():
    table = Table("race", BOB, CAT, seats=3).start_race()
    assert table.do(ANN, Resign()).status == "playing"
    assert table.do(CAT, Resign()).winners == (1,)
    assert table.statuses() == ["resigned", "cancelled", "resigned"]


def bot_race(**options):
    table = Table("race", **options)
    table.do(ANN, AddBot("easy"))
    table.do(ANN, Ready(1))
    assert bot_turn(table.game) is None
    table.wait(3)
    return table


def test_a_bot_races_slowly_until_every_person_has_finished():
    table = bot_race()
    assert bot_turn(table.game).seat == 1
    assert 18 <= bot_turn(table.game).at - table.now <= 32
    table.wait(100)
    table.miss(table.game.seats[1].person)
    table.solve(ANN)
    assert 1 <= bot_turn(table.game).at - table.now <= 4


def test_a_bot_keeps_within_a_short_clock():
    table = bot_race(clock=16)
    assert bot_turn(table.game).at == table.now + 2


def test_a_bots_pause_does_not_depend_on_the_secret():
    tables = [bot_race(seed=seed) for seed in range(5)]
    for table in tables:
        table.miss(table.game.seats[1].person)
    assert len({table.round.secret for table in tables}) > 1
    assert len({bot_turn(table.game) for table in tables}) == 1


def test_solvers_are_placed_from_one_even_in_the_same_instant():
    table = Table("race", BOB, CAT, seats=3).start_race()
    table.solve(CAT)
    table.solve(ANN)
    assert [board.place for board in table.round.boards] == [2, None, 1]


def test_a_round_keeps_its_end_when_the_game_ends_in_the_pause():
    table = Table("race", BOB, rounds=2).start_race()
    table.solve(ANN)
    table.solve(BOB)
    table.wait(5)
    table.do(BOB, Resign())
    assert (table.round.ended_at, table.game.ended_at) == (START + 3, START + 8)


def test_the_next_round_begins_when_the_only_one_not_ready_resigns():
    table = Table("race", BOB, CAT, seats=3, rounds=2).start_race()
    for racer in (ANN, BOB, CAT):
        table.solve(racer)
    for racer in (ANN, BOB):
        table.do(racer, Ready(2))
    table.do(CAT, Resign())
    assert (len(table.game.rounds), table.round.phase) == (2, "countdown")
