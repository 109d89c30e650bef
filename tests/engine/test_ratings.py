from dataclasses import replace
from math import exp, log, pi, sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine.ratings import (
    IDLE_PERIOD,
    NEWCOMER,
    Glicko,
    Result,
    after_idling,
    after_playing,
    after_voiding,
    score_of,
)
from tests.support.tables import BOB, Table

players = st.builds(Glicko, st.floats(100, 3500), st.floats(30, 350), st.floats(0.03, 0.1))


def test_glickmans_worked_example():
    results = [
        Result(Glicko(1400, 30), 1),
        Result(Glicko(1550, 100), 0),
        Result(Glicko(1700, 300), 0),
    ]
    rating, deviation, volatility = after_playing(Glicko(1500, 200, 0.06), results)
    # The paper rounds at every step, which moves its last digits.
    assert rating == pytest.approx(1464.06, abs=0.01)
    assert deviation == pytest.approx(151.52, abs=0.01)
    assert volatility == pytest.approx(0.05999, abs=0.00001)


@pytest.mark.parametrize(("rival", "games"), [(1500, 1), (1900, 1), (2300, 1), (1900, 12)])
def test_the_new_volatility_is_the_likeliest_after_wins(rival, games):
    """The paper's example hardly moves it, so find the peak of its likelihood by a plain scan."""
    scale, player = 173.7178, Glicko(1500, 80, 0.09)
    weight = 1 / sqrt(1 + 3 * (50 / scale / pi) ** 2)
    expected = 1 / (1 + exp(weight * (rival - 1500) / scale))
    variance = 1 / (games * weight**2 * expected * (1 - expected))
    gain = variance * games * weight * (1 - expected)

    def likelihood(volatility):
        total = (80 / scale) ** 2 + volatility**2 + variance
        return -((2 * log(volatility / 0.09) / 0.5) ** 2) - log(total) - gain**2 / total

    likeliest = max((millionths / 1e6 for millionths in range(89_000, 105_000)), key=likelihood)
    after = after_playing(player, [Result(Glicko(rival, 50), 1)] * games)
    assert after.volatility == pytest.approx(likeliest, abs=1e-6)


@pytest.mark.parametrize(
    ("winners", "scores"), [((1,), [0, 1]), ((0, 1), [0.5, 0.5]), ((), [0.5, 0.5])]
)
def test_a_shared_win_or_none_is_a_draw(winners, scores):
    game = replace(Table("race", BOB).game, winners=winners)
    assert [score_of(game, seat) for seat in (0, 1)] == scores


@given(players, players)
def test_a_win_gains_a_loss_costs_and_a_draw_lies_between(player, rival):
    lost, drawn, won = (after_playing(player, [Result(rival, s)]).rating for s in (0, 0.5, 1))
    assert lost < drawn < won
    assert lost <= player.rating <= won


@given(players, players, st.sampled_from([0, 0.5, 1]))
def test_voiding_the_latest_game_restores_rating_and_deviation(player, rival, score):
    after = after_playing(player, [Result(rival, score)])
    assert after_voiding(after, player, after)[:2] == pytest.approx(player[:2])


def test_voiding_keeps_the_volatility_and_leaves_nobody_less_known_than_a_newcomer():
    idled = Glicko(1700, 340, 0.07)
    assert after_voiding(idled, NEWCOMER, Glicko(1660, 290)) == pytest.approx((1540, 350, 0.07))


def test_a_dozen_or_so_even_games_settle_a_newcomer():
    player, games = NEWCOMER, 0
    while player.provisional:
        player, games = after_playing(player, [Result(player, games % 2)]), games + 1
    assert 10 <= games <= 15


def test_idling_widens_the_deviation_up_to_a_newcomers():
    settled = Glicko(1800, 60, 0.06)
    assert after_idling(settled, 0) == after_idling(settled, -5) == settled
    assert after_idling(settled, IDLE_PERIOD) == pytest.approx((1800, 60.8986, 0.06), abs=1e-4)
    assert after_idling(settled, 100 * IDLE_PERIOD).provisional
    assert after_idling(settled, 10_000 * IDLE_PERIOD).deviation == NEWCOMER.deviation
