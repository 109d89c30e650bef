from random import Random

import pytest

from games.engine.codes import Rules
from games.solver import possible_codes
from games.solver.critique import decisions, is_steady
from games.solver.openings import stored_totals
from games.solver.strategies import STRATEGIES, Strategy

RULES = Rules(3, 4)


def games_of(name):
    player = Strategy(RULES, name)
    secrets = possible_codes(RULES, (), RULES.size)
    Random(1).shuffle(secrets)
    return [[guess for guess, _, _ in player.play(secret)] for secret in secrets]


@pytest.mark.parametrize("name", STRATEGIES)
def test_a_steady_players_losses_add_up_to_its_distance_from_the_optimum(name):
    games = games_of(name)
    over = sum(map(len, games)) - min(stored_totals(RULES).values())
    assert is_steady(games)
    assert sum(decision.loss for decision in decisions(RULES, games)) == pytest.approx(over)


def test_one_different_guess_in_one_position_is_not_steady():
    assert is_steady([["RRR", "OOO", "YYY"], ["RRR", "OOO", "YYY", "GGG"], ["RRR", "ROO"]])
    assert not is_steady([["RRR", "OOO", "YYY"], ["RRR", "OOO", "GGG"]])


def test_the_guesses_of_one_position_are_weighed_together():
    games = [["RRR", "ROY"], ["GGG", "OYG"], ["ROY"]]
    first, totals = next(decisions(RULES, games)), stored_totals(RULES)
    lost = (2 * totals["RRR"] + totals["ROY"] - 3 * min(totals.values())) / RULES.size
    assert (first.guess, first.games, first.loss) == ("RRR", 3, pytest.approx(lost))
