"""Saving a party takes a few statements, however many people are in it."""

from dataclasses import replace

from games.engine import PRESETS
from games.engine.parties.play import new_party
from games.engine.parties.state import Entrant, PartyOptions
from games.parties import store


def test_changing_200_entrants_takes_a_few_statements(club, django_assert_max_num_queries):
    people = [club.guest().person for _ in range(200)]
    options = PartyOptions(PRESETS["classic"])
    entrants = tuple(Entrant(person, f"P{n}", False) for n, person in enumerate(people))
    old = replace(new_party("b" * 12, people[0].id, options, "123456", club.now), entrants=entrants)
    placed = tuple(replace(each, game=f"game{n}") for n, each in enumerate(entrants))
    new = replace(old, revision=old.revision + 1, entrants=placed)

    with django_assert_max_num_queries(10):
        store.save(None, old)
        store.save(old, new)

    assert store.load_one(new.id).entrants == placed
