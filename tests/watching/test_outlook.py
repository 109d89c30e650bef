"""The outlook, through the API."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from games import engine
from games.access import limits
from games.watching import analysis as outlook
from games.workers import pools
from tests.support.games import wrong_code
from tests.support.tables import ANN, BOB, Table


def ask(club, game, player=None, query=""):
    response = club.browser(player).get(f"/api/v1/games/{game.id}/outlook{query}")
    return response.json() if response.status_code == 200 else response.status_code


def duel_in_play(club, maker, breaker, **options):
    game = club.table("duel", maker, breaker, **options)
    club.send(game, maker, engine.SetCode(1, "GPOB"))
    for code in ("RROO", "YYGG", "BGRP", "OBPG"):
        game = club.guess(game, breaker, code)
    return game


def test_a_spectator_and_the_maker_get_it_and_the_breaker_only_afterwards(club):
    maker, breaker = club.guest(), club.guest()
    game = duel_in_play(club, maker, breaker, rounds=1)
    board = {"seat": 1, "left": [256, 48, 9, 2], "finish": {"5": 0.5, "6": 0.5}, "proven": True}
    assert ask(club, game) == ask(club, game, maker) == {"round": 1, "boards": [board]}
    assert ask(club, game, breaker) == {"round": 1, "boards": []}
    assert ask(club, game, query="?round=2") == ask(club, game, query="?round=0") == 400

    club.guess(game, breaker, "GPOB")
    (ended,) = ask(club, game, breaker, "?course=true")["boards"]
    assert (ended["left"][-1], ended["finish"]) == (1, {"5": 1})
    assert [step["finish"] for step in ended["course"][4:]] == [board["finish"], {"5": 1}]


def test_it_is_refused_while_a_result_counts(club):
    maker, breaker, solver = club.account("Ada"), club.account("Bo"), club.guest()
    rated, daily = duel_in_play(club, maker, breaker, rated=True), club.daily(solver)
    assert ask(club, rated) == ask(club, rated, maker) == ask(club, daily) == 403
    club.send(rated, breaker, engine.Resign())
    assert ask(club, rated)["boards"][0]["finish"] == {}
    club.solve(daily, solver, 2)
    assert ask(club, daily) == 403
    assert ask(club, daily, solver)["boards"][0]["finish"] == {"2": 1}


def test_a_race_lists_only_boards_that_are_seen_in_full(club):
    ada, bo = club.guest(), club.guest()
    hidden, public = (club.table("race", ada, bo, boards=shown) for shown in ("hidden", "public"))
    for game in (hidden, public):
        club.guess(game, bo, wrong_code(game.rounds[-1].secret))
        club.solve(game, ada, 2)
    assert ask(club, hidden)["boards"] == ask(club, hidden, bo)["boards"] == []
    assert [board["seat"] for board in ask(club, hidden, ada)["boards"]] == [1]
    assert ask(club, public)["boards"][0]["finish"] == {"2": 1}


def test_a_board_too_large_for_the_solver_has_none(club):
    assert ask(club, club.table("solo", club.guest(), pegs=7, colours=8)) == 400


def test_it_is_rate_limited(club, settings, monkeypatch):
    settings.RATE_LIMITS = True
    limit = limits.LIMITS["outlooks"]._replace(per_player="2 per day")
    monkeypatch.setitem(limits.LIMITS, "outlooks", limit)
    player = club.guest()
    game = club.table("solo", player)
    assert [ask(club, game, player) == 429 for _ in range(3)] == [False, False, True]


@pytest.fixture
def computations(monkeypatch):
    jobs, submit = [], pools.outlooks.submit
    monkeypatch.setattr(
        pools.outlooks, "submit", lambda job, owner: jobs.append(job) or submit(job)
    )
    return jobs


def test_a_thousand_spectators_cause_one_computation_a_row(computations):
    table = Table("duel", BOB, rows=11)
    table.do(ANN, engine.SetCode(1, "GPOB"))
    with ThreadPoolExecutor(50) as crowd:
        for row, code in enumerate(["RROO", "YYGG", "BGRP"], 1):
            answers = crowd.map(
                lambda _: outlook.outlook_of(table.game, engine.SPECTATOR, table.now), range(1000)
            )
            assert len({str(answer) for answer in answers}) == 1
            assert len(computations) == row
            table.guess(BOB, code)
