"""A chase: guesses that wait for their keys, and a maker who may move the code."""

import pytest

from games import engine as e
from games.engine import inbox, timers
from games.engine.absence import claim_times
from games.engine.downtime import give_back
from games.engine.play import call_off, remove
from games.engine.points import seconds_breaking
from games.engine.visibility import draft_reader
from tests.support.tables import ANN, BOB, START, Table, refusal_of


def chase(**options):
    """Return a chase in which Ann holds ROGY and Bob breaks."""
    table = Table("chase", BOB, **options)
    if not table.game.rounds:
        table.ready()
    table.set_code("ROGY")
    return table


def board(table, person=None):
    return table.view(person)["rounds"][-1]["boards"][0]


def test_a_chase_is_live_and_never_judged():
    assert refusal_of(lambda: e.choose_options("chase", pace="slow")) == "bad_request"
    assert refusal_of(lambda: e.choose_options("chase", ranking="skill")) == "bad_request"
    assert e.choose_options("chase", rated=True).rounds == 2


def test_a_guess_waits_for_the_maker_and_may_be_sent_again():
    table = chase()
    table.guess(BOB, "RRBB")
    waiting = table.game
    for viewer in (ANN, BOB, None):
        seen = board(table, viewer)
        assert (seen["pending"], seen["answer_by"], seen["rows"]) == ("RRBB", START + 30, [])
    assert inbox.tasks(waiting) == {ANN.id: "answer"}
    assert draft_reader(waiting, 1) == 0
    assert table.do(BOB, e.Guess(1, 1, "rrbb")) is waiting
    assert table.refusal(BOB, e.Guess(1, 1, "RRPP")) == "wrong_phase"
    assert table.refusal(BOB, e.Guess(1, 2, "RRBB")) == "wrong_phase"
    table.answer()
    assert board(table)["rows"] == [{"code": "RRBB", "exact": 1, "misplaced": 0}]
    assert board(table)["pending"] is board(table)["answer_by"] is None
    assert inbox.tasks(table.game) == {BOB.id: "guess"}


def test_a_maker_who_is_hit_escapes_and_the_trail_is_shown_when_the_round_ends():
    table = chase(rounds=1)
    table.guess(BOB, "ROGY")
    table.answer("BBPP")
    assert table.statuses() == ["open"]
    story = {"secret": "BBPP", "first_code": "ROGY", "trail": ["BBPP"]}
    assert story.items() <= board(table, ANN).items()
    for viewer in (BOB, None):
        assert dict.fromkeys(story).items() <= board(table, viewer).items()
    table.guess(BOB, "BBPP")
    table.answer()
    assert table.game.winners == (1,)
    assert (story | {"trail": ["BBPP", "BBPP"]}).items() <= board(table).items()


def test_an_answer_that_would_change_a_row_names_it_and_costs_nothing():
    table = chase()
    for code in ("BBPP", "RRRR"):
        table.guess(BOB, code)
        table.answer()
    table.guess(BOB, "OOOO")
    before = table.game
    with pytest.raises(e.Refusal, match="keys of guess 2") as refused:
        table.answer("RROO")
    assert refused.value.code == "bad_code"
    assert table.game is before


def test_a_repeated_late_early_or_stray_answer_moves_nothing():
    table = chase()
    assert table.refusal(ANN, e.Answer(1, 1, "BBPP")) == "wrong_phase"
    table.guess(BOB, "RRRR")
    assert table.refusal(BOB, e.Answer(1, 1, "BBPP")) == "wrong_role"
    assert table.refusal(ANN, e.Answer(1, 2, "BBPP")) == "stale"
    table.answer("BBPP")
    table.guess(BOB, "OOOO")
    waiting = table.game
    assert table.do(ANN, e.Answer(1, 1, "BBPP")) is waiting
    assert table.refusal(ANN, e.Answer(1, 1, "PPBB")) == "stale"
    table.wait(30)
    assert table.refusal(ANN, e.Answer(1, 2, "PPBB")) == "stale"
    assert table.round.secret == "BBPP"


def test_the_code_that_was_set_may_be_sent_again_after_a_move():
    table = chase()
    table.guess(BOB, "RRRR")
    table.answer("BBPP")
    moved = table.game
    assert table.do(ANN, e.SetCode(1, "ROGY")) is moved


def test_only_a_chase_takes_answers():
    table = Table("duel", BOB)
    table.set_code()
    assert table.refusal(ANN, e.Answer(1, 1, "ROGY")) == "wrong_role"


def test_the_keys_come_at_once_when_only_one_code_fits():
    table = chase()
    table.guess(BOB, "OGYB")
    table.answer("RRRR")
    table.guess(BOB, "PPPP")
    table.answer()
    table.guess(BOB, "BBBB")
    assert (board(table)["pending"], len(board(table)["rows"])) == (None, 3)
    assert board(table, ANN)["trail"] == ["RRRR"] * 3


@pytest.mark.parametrize(
    ("missed", "last_seen", "allowed"), [(True, 40, 5), (True, 3, 30), (False, 40, 30)]
)
def test_a_maker_who_is_away_and_missed_the_last_answer_gets_less_time(missed, last_seen, allowed):
    table = chase()
    table.guess(BOB, "RRRR")
    table.wait(30) if missed else table.answer()
    table.do(BOB, e.Guess(1, 2, "OOOO"), {ANN.id: table.now - last_seen})
    assert board(table)["answer_by"] == table.now + allowed


def test_nobody_is_claimed_against_while_a_guess_waits():
    table = chase()
    table.wait(100)
    table.guess(BOB, "RRRR")
    gone = {ANN.id: START, BOB.id: START}
    assert table.refusal(BOB, e.Claim(), gone) == table.refusal(ANN, e.Claim(), gone) == "too_early"
    table.wait(30)
    assert claim_times(table.game, gone) == {1: table.now + 60}


def test_the_breakers_clock_and_time_stand_still_while_a_guess_waits():
    table = chase(clock=20)
    table.wait(15)
    table.guess(BOB, "RRRR")
    (shown,) = table.view()["rounds"]
    assert (shown["deadline"], shown["clock_left"]) == (None, 5)
    table.wait(25)
    table.answer()
    (shown,) = table.view()["rounds"]
    assert (shown["deadline"], shown["clock_left"]) == (table.now + 5, None)
    table.wait(2)
    table.guess(BOB, "ROGY")
    table.wait(30)
    played = table.game.rounds[0]
    assert played.boards[0].status == "solved"
    assert seconds_breaking(played, played.boards[0]) == 17


@pytest.mark.parametrize("outage", [100, -100])
def test_downtime_is_given_back_to_the_maker_and_only_once_to_the_breaker(outage):
    table = chase(clock=60)
    table.wait(10)
    table.guess(BOB, "RRRR")
    table.game = give_back(table.game, outage)
    table.wait(outage + 20)
    assert board(table)["answer_by"] == table.now + 10
    table.answer()
    assert table.round.deadline == table.now + 50
    assert table.round.boards[0].rows[0].waited == 20 + max(outage, 0)


ENDINGS = {
    "maker resigns": lambda t: t.do(ANN, e.Resign()),
    "breaker resigns": lambda t: t.do(BOB, e.Resign()),
    "ban": lambda t: remove(t.game, ANN.id, "banned", t.now, t.rng),
    "staff": lambda t: call_off(t.game, t.now),
}


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize(("guess", "exact"), [("ROGY", 4), ("ROBB", 2)])
def test_whatever_ends_the_game_scores_the_waiting_guess(ending, guess, exact):
    table = chase()
    table.guess(BOB, guess)
    ended = ENDINGS[ending](table)
    (last,) = ended.rounds[-1].boards
    assert ended.ended and last.pending is None and timers.wakes_at(ended) is None
    assert [(row.code, row.exact, row.held) for row in last.rows] == [(guess, exact, "ROGY")]
    assert (last.status == "solved") == (exact == 4)


def test_a_breaker_whose_guess_waits_can_no_longer_leave_without_a_loss():
    table = chase()
    table.guess(BOB, "RRRR")
    assert table.refusal(BOB, e.Leave()) == "wrong_phase"


def test_a_bots_pause_before_it_answers_does_not_depend_on_its_code():
    def turn(seed):
        table = Table("chase", role="breaker", seed=seed)
        table.do(ANN, e.AddBot("hard"))
        table.set_code(["ROGY", "BBPP"][seed])
        table.wait(10)
        table.guess(ANN, "ROGY")
        return timers.bot_turn(table.game)

    assert turn(0) == turn(1)
    assert turn(0).seat == 1 and START + 11 < turn(0).at < START + 13


def test_a_slow_maker_costs_the_breaker_nothing_in_the_tie_break():
    table = chase(tiebreak=True)
    table.wait(5)
    table.guess(BOB, "ROGY")
    table.wait(29)
    table.answer()
    table.set_code("ROGY")
    table.wait(6)
    table.guess(ANN, "ROGY")
    table.answer()
    assert (table.game.winners, table.view()["decided_by"]) == ((1,), "time")
