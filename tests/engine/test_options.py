from inspect import signature

import pytest

from games.engine import choose_options
from games.engine.options import flatten
from games.engine.refusals import BadRequest
from games.engine.shapes import OptionsView
from tests.support.tables import Table


@pytest.mark.parametrize(
    ("mode", "rounds", "seats", "listed"),
    [("solo", 1, 1, False), ("duel", 2, 2, True), ("race", 1, 2, True)],
)
def test_each_modes_defaults(mode, rounds, seats, listed):
    assert Table(mode).view()["options"] == {
        "pegs": 4,
        "colours": 6,
        "rows": 12,
        "repeats": True,
        "rounds": rounds,
        "seats": seats,
        "listed": listed,
        "lobby": False,
        "rated": False,
        "pace": "live",
        "tiebreak": False,
        "role": "maker",
        "ranking": "fewest",
        "boards": "feedback",
        "clock": None,
    }


@pytest.mark.parametrize("among_strangers", ["lobby", "rated"])
def test_strangers_always_get_a_clock_and_hidden_boards(among_strangers):
    options = choose_options("race", boards="public", **{among_strangers: True})
    assert (options.clock, options.boards) == (300, "hidden")
    assert choose_options("duel", clock=60, **{among_strangers: True}).clock == 60


@pytest.mark.parametrize(
    ("mode", "options"),
    [
        ("race", {"seats": 30, "rounds": 10, "clock": 3600}),
        ("race", {"rounds": 3, "clock": 10, "listed": False}),
        ("duel", {"rounds": 1}),
        ("solo", {"listed": True, "seats": 1}),
    ],
)
def test_options_at_the_limits_are_kept(mode, options):
    assert options.items() <= Table(mode, **options).view()["options"].items()


@pytest.mark.parametrize(
    ("mode", "options", "cause"),
    [
        ("solo", {"rounds": 2}, "rounds must be 1"),
        ("solo", {"seats": 2}, "seats must be 1"),
        ("solo", {"lobby": True}, "no seat to offer"),
        ("solo", {"rated": True}, "between two players"),
        ("duel", {"seats": 3}, "seats must be 2"),
        ("duel", {"rounds": 3}, "1 or even"),
        ("duel", {"rounds": 1, "rated": True}, "even number"),
        ("race", {"seats": 1}, "from 2 to 30"),
        ("race", {"seats": 31}, "from 2 to 30"),
        ("race", {"rounds": 0}, "from 1 to 10"),
        ("race", {"rounds": 11}, "from 1 to 10"),
        ("race", {"clock": 9}, "from 10 to 3600"),
        ("race", {"clock": 3601}, "from 10 to 3600"),
        ("race", {"rated": True, "seats": 3}, "between two players"),
        ("race", {"rated": True, "rows": 10}, "Classic"),
    ],
)
def test_options_that_make_no_game_are_refused(mode, options, cause):
    with pytest.raises(BadRequest, match=cause):
        choose_options(mode, **options)


def test_the_state_and_the_arguments_name_every_option():
    named = set(flatten(choose_options("solo")))
    assert (
        named == {"mode", *OptionsView.__annotations__} == set(signature(choose_options).parameters)
    )
