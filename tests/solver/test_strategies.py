import pytest

from games.engine.codes import Rules, score
from games.solver import possible_codes
from games.solver.strategies import Strategy


def follow(tree, secret):
    guesses = [tree["guess"]]
    while guesses[-1] != secret:
        tree = tree["next"]["{},{}".format(*score(secret, tree["guess"]))]
        guesses.append(tree["guess"])
    return guesses


def lengths(rules, strategy):
    """Play the strategy's tree against every secret, scored by the engine."""
    reported = []
    tree = strategy.tree(reported.append)
    played = [len(follow(tree, secret)) for secret in possible_codes(rules, [], rules.size)]
    assert sorted(reported) == sorted(played)
    return played


@pytest.mark.parametrize(
    ("name", "total", "worst"),
    [
        ("simple", 7471, 9),
        ("knuth", 5801, 5),
        ("entropy", 5722, 6),
        ("expected-size", 5696, 6),
        ("most-parts", 5668, 6),
        ("optimal", 5625, 6),
    ],
)
def test_published_totals_on_the_classic_board(name, total, worst):
    strategy = Strategy(Rules(), name)
    played = lengths(Rules(), strategy)
    assert (sum(played), max(played), strategy.proven) == (total, worst, True)


@pytest.mark.parametrize(
    ("pegs", "colours", "total"), [(3, 3, 73), (3, 4, 206), (3, 6, 854), (4, 4, 905)]
)
def test_published_optimal_totals(pegs, colours, total):
    rules = Rules(pegs, colours)
    assert sum(lengths(rules, Strategy(rules, "optimal"))) == total


@pytest.mark.parametrize("name", ["knuth", "optimal"])
def test_one_game_follows_the_tree(name):
    strategy = Strategy(Rules(3, 6, repeats=False), name)
    tree = strategy.tree(lambda length: None)
    for secret in ("ROY", "PBG", "GRP"):
        assert [code for code, _, _ in strategy.play(secret)] == follow(tree, secret)


def test_a_proof_that_is_out_of_reach_still_plays_and_says_so():
    strategy = Strategy(Rules(3, 6), "optimal", budget=1)
    assert not strategy.proven
    assert sum(lengths(Rules(3, 6), strategy)) == 854


def test_a_very_large_board_is_sampled_and_says_so():
    strategy = Strategy(Rules(5, 10), "knuth")
    game = list(strategy.play("MCKWR"))
    assert not strategy.proven
    assert game[-1] == ("MCKWR", (5, 0), 1)
    assert len(game) <= 8
