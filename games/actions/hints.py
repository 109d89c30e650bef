"""Marking a game in which the solver has helped."""

from games.actions.changes import lock_games
from games.engine import Person
from games.engine.play import take_hint
from games.runtime.transactions import retried


@retried
def mark_assisted(game_id: str, person: Person, now: float) -> None:
    with lock_games([game_id], now) as locked:
        locked.put(take_hint(locked.get(game_id), person, now))
