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
)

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


@given(players, players)
def test_a_win_gains_a_loss_costs_and_a_draw_lies_between(player, rival):
    lost, drawn, won = (after_playing(player, [Result(rival, s)]).rating for s in (0, 0.5, 1))
    assert lost < drawn < won
    assert lost <= player.rating <= won


@given(players, players, st.sampled_from([0, 0.5, 1]))
def test_voiding_the_latest_game_restores_rating_and_deviation(player, rival, score):
    after = after_playing(player, [Result(rival, score)])
    assert after_voiding(after, player, after)[:2] == pytest.approx(player[:2])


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
