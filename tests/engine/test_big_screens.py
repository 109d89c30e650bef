"""A big screen shows only what both its browser's owner and a spectator may see."""

from random import Random

import pytest

from games import engine as e
from games.engine.modes import MODES
from tests.engine.test_secrecy import outlook_or_refusal, scrambled
from tests.support.parties import every_party_board
from tests.support.tables import ANN, BOB, Table, every_position


@pytest.mark.slow
def test_a_fact_hidden_from_either_changes_nothing_on_the_screen():
    rng, compared = Random(0), set()
    for game, now in [*every_position(), *every_party_board()]:
        strangers = [e.Viewer("stranger", standing) for standing in ("trying", "knows")]
        players = [e.Viewer(seat.person.id) for seat in game.seats]
        for owner in [*players, *strangers * bool(game.shared)]:
            screen = owner._replace(big_screen=True)
            other = scrambled(scrambled(game, owner, now, rng), e.SPECTATOR, now, rng)
            shown = e.view(game, screen, now)
            assert shown["you"] is None
            assert e.view(other, screen, now) == shown
            assert outlook_or_refusal(other, screen, now) == outlook_or_refusal(game, screen, now)
            if other != game:
                compared.add(game.options.mode)
    assert compared == set(MODES)


def screen_of(table, person):
    return e.view(table.game, e.Viewer(person.id, big_screen=True), table.now)


def test_a_racers_screen_has_the_guesses_of_a_public_race_only_once_they_have_solved_it():
    table = Table("race", BOB, boards="public").start_race()
    table.miss(BOB)
    (row,) = screen_of(table, ANN)["rounds"][0]["boards"][1]["rows"]
    assert (row["code"], row["exact"]) == (None, table.round.boards[1].rows[0].exact)
    table.solve(ANN)
    assert screen_of(table, ANN) == table.view()
