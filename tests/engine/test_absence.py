import pytest

from games.engine import AddBot, Claim, Resign
from games.engine.absence import claim_times
from games.engine.refusals import TooEarly
from games.engine.state import Resignation
from tests.support.tables import ANN, BOB, CAT, START, Table

DAY = 24 * 60 * 60
ALL_GONE = dict.fromkeys(["ann", "bob", "cat", "bot-easy-1"], START)


def test_a_rival_who_must_act_can_be_claimed_against_after_a_minute():
    table = Table("duel", BOB)
    table.wait(59.5)
    with pytest.raises(TooEarly, match=": 1 s to go"):
        table.do(BOB, Claim(), ALL_GONE)
    table.wait(0.5)
    game = table.do(BOB, Claim(), ALL_GONE)
    assert (game.winners, game.end_reason) == ((1,), "claimed")
    assert game.seats[0].resignation == Resignation(START + 60, "claimed", claimant=1)
    assert table.refusal(BOB, Claim(), ALL_GONE) == "game_over"


def test_nobody_claims_against_a_watching_maker_or_a_bot():
    table = Table("duel", BOB)
    table.set_code()
    table.wait(999)
    assert table.refusal(BOB, Claim(), ALL_GONE) == "too_early"
    against_bot = Table("duel", role="breaker")
    assert against_bot.refusal(ANN, Claim(), ALL_GONE) == "wrong_phase"
    against_bot.do(ANN, AddBot("easy"))
    against_bot.wait(999)
    assert against_bot.refusal(ANN, Claim(), ALL_GONE) == "too_early"


def test_a_solo_player_is_never_shown_as_open_to_a_claim():
    assert claim_times(Table("solo").game, ALL_GONE) == {}


def test_a_claim_in_a_race_spares_those_who_have_finished():
    table = Table("race", BOB, CAT, seats=3).start_race()
    table.solve(BOB)
    table.wait(60)
    table.do(ANN, Claim(), ALL_GONE)
    assert (table.game.status, table.statuses()) == ("playing", ["open", "solved", "resigned"])
    assert table.refusal(CAT, Claim(), ALL_GONE) == "wrong_role"


def test_after_an_idle_day_whoever_must_act_resigns():
    table = Table("duel", BOB)
    table.wait(DAY - 1)
    table.set_code()
    table.wait(DAY - 1)
    assert table.game.status == "playing"
    table.wait(1)
    assert (table.game.winners, table.game.end_reason) == ((0,), "idle")


def test_a_game_that_everyone_left_idle_is_aborted():
    for table in (Table("duel"), Table("race", BOB).start_race()):
        table.wait(DAY)
        assert (table.game.status, table.game.end_reason) == ("aborted", "idle")


def rated_duel():
    table = Table("duel", BOB, rated=True)
    table.ready()
    return table


def test_leaving_a_rated_game_before_ones_first_action_aborts_it():
    unset, drawn, unguessed = rated_duel(), rated_duel(), rated_duel()
    drawn.wait(60)
    drawn.miss(BOB)
    unguessed.set_code()
    for table, leaver in [(unset, ANN), (drawn, ANN), (unguessed, BOB)]:
        game = table.do(leaver, Resign())
        assert (game.status, game.end_reason, game.winners) == ("aborted", "left", None)
        assert game.ended_at == table.now


@pytest.mark.parametrize(("leaver", "winner"), [(ANN, 1), (BOB, 0)])
def test_leaving_a_rated_game_later_loses_it(leaver, winner):
    table = rated_duel()
    table.set_code()
    table.miss(BOB)
    assert table.do(leaver, Resign()).winners == (winner,)
