from random import Random

import pytest

from games.engine import AddBot, Join, Ready, Resign, Start, rematch
from games.engine.state import Shared
from tests.support.tables import ANN, BOB, CAT, START, Table, refusal_of


def offer(table, person, standing=None, new_id="next", now=START):
    return rematch(table.game, standing, person, new_id, now, Random(0))


def ended(table, loser=BOB):
    table.do(loser, Resign())
    return table


@pytest.mark.parametrize(("first", "second"), [(ANN, BOB), (BOB, ANN)])
def test_roles_swap_whoever_offers_and_the_score_runs_on(first, second):
    table = ended(Table("duel", BOB, rows=5))
    table.game, waiting = offer(table, first)
    assert (table.game.rematch, waiting.previous, waiting.status) == ("next", "g", "waiting")
    assert (waiting.id, waiting.created_at) == ("next", START)
    assert waiting.options.role == ("breaker" if first == ANN else "maker")
    assert offer(table, first, waiting) == (table.game, waiting)
    unchanged, next_game = offer(table, second, waiting, "unused")
    assert unchanged is table.game
    table.game = next_game
    assert next_game.options.rules.rows == 5
    assert next_game.seats[table.round.maker].person == BOB
    table.do(BOB, Resign())
    assert {seat["name"]: seat["wins"] for seat in table.view()["seats"]} == {"Ann": 2, "Bob": 0}
    assert offer(table, ANN)[1].invited == {"ann": 2, "bob": 0}


def test_the_seats_are_kept_and_the_offer_lapses_after_five_minutes():
    table = ended(Table("race", BOB, lobby=True).start_race())
    before, table.game = offer(table, ANN)
    assert not table.game.offered
    assert table.refusal(CAT, Join()) == "forbidden"
    table.wait(290)
    table.do(ANN, Ready(1))
    table.wait(6)
    assert table.game.status == "waiting"
    table.wait(1)
    assert (table.game.status, table.game.end_reason) == ("aborted", "lapsed")
    renewed, fresh = rematch(before, table.game, BOB, "fresh", table.now, Random(0))
    assert (renewed.rematch, fresh.seats[0].person, len(fresh.seats)) == ("fresh", BOB, 1)


def test_a_retry_after_the_rematch_was_played_makes_no_other():
    table = ended(Table("solo"), ANN)
    before, table.game = offer(table, ANN)
    table.solve(ANN)
    assert rematch(before, table.game, ANN, "other", START, Random(0)) == (before, table.game)


def test_a_race_that_started_early_needs_only_those_who_ran():
    table = Table("race", BOB, seats=8)
    table.do(ANN, Start())
    table.game = offer(ended(table), ANN)[1]
    table.do(BOB, Join())
    table.ready()
    assert (table.game.status, table.game.options.seats) == ("playing", 8)


def test_accepting_too_late_makes_a_new_offer():
    table = ended(Table("duel", BOB))
    table.game, waiting = offer(table, ANN)
    assert offer(table, BOB, waiting, "fresh", START + 300)[1].id == "fresh"


def test_a_rematch_once_begun_does_not_lapse():
    table = ended(Table("duel", BOB))
    table.game = offer(table, ANN)[1]
    table.do(BOB, Join())
    table.wait(3600)
    assert table.game.status == "playing"


def test_a_bot_accepts():
    table = Table("duel")
    table.do(ANN, AddBot("hard"))
    game = offer(ended(table, ANN), ANN)[1]
    assert (game.status, game.seats[game.rounds[0].maker].person.bot) == ("playing", "hard")


@pytest.mark.parametrize(
    ("table", "person", "code"),
    [
        (Table("duel", BOB), ANN, "wrong_phase"),
        (ended(Table("duel", BOB)), CAT, "not_seated"),
        (ended(Table("solo", shared=Shared("d", "daily", START)), ANN), ANN, "forbidden"),
    ],
)
def test_when_there_is_no_rematch(table, person, code):
    assert refusal_of(offer, table, person) == code
