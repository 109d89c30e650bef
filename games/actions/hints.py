"""Marking a game in which the solver has helped."""

from games.actions.tables import open_tables
from games.engine import Person
from games.engine.play import take_hint


def mark_assisted(game_id: str, person: Person, now: float) -> None:
    with open_tables([game_id], now) as tables:
        tables.put(take_hint(tables.get(game_id), person, now))
