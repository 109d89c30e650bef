"""The order of the players, which every list takes from the engine."""

from dataclasses import replace

import pytest

from games.engine import Resign, rematch
from tests.support.tables import ANN, BOB, CAT, DAN, Table


def race(*rounds, **options):
    """Each round lists who finishes, in order, and in how many rows; 0 is never."""
    table = Table("race", BOB, CAT, DAN, seats=4, rounds=len(rounds), rows=6, **options)
    for finishes in rounds:
        table.start_race()
        for person, rows in finishes:
            table.wait(1)
            table.solve(person, rows) if rows else table.miss(person, 6)
    return table


@pytest.mark.parametrize(
    ("ranking", "finishes", "order"),
    [
        ("fewest", [(DAN, 5), (BOB, 5), (CAT, 5), (ANN, 0)], [3, 1, 2, 0]),
        ("fewest", [(DAN, 6), (CAT, 4), (BOB, 2), (ANN, 3)], [1, 0, 2, 3]),
        ("fastest", [(DAN, 6), (CAT, 4), (BOB, 2), (ANN, 3)], [3, 2, 1, 0]),
    ],
)
def test_one_round_goes_by_the_ranking_and_then_the_earlier_solve(ranking, finishes, order):
    state = race(finishes, ranking=ranking).view()
    assert state["standings"] == state["rounds"][0]["standings"] == order


def test_players_with_no_points_go_by_their_rows_over_all_rounds():
    # No solve counts as 7, so Ann has 9, Bob 10 and Cat 8.
    table = race([(DAN, 1), (ANN, 2), (BOB, 5), (CAT, 4)], [(DAN, 1), (ANN, 0), (BOB, 5), (CAT, 4)])
    assert table.view()["standings"] == [3, 2, 0, 1]


def test_a_resigned_seat_is_last_whatever_it_scored():
    table = race([(ANN, 1), (BOB, 2), (CAT, 3), (DAN, 4)], [])
    table.do(ANN, Resign())
    assert table.view()["standings"] == [1, 2, 3, 0]


def test_a_void_game_counts_for_nothing_in_the_series():
    table = Table("duel", BOB)
    table.game = replace(table.do(BOB, Resign()), voided=True)
    assert rematch(table.game, None, ANN, "next", 0, table.rng)[1].invited == {"ann": 0, "bob": 0}
