"""Starting a game from a position of another."""

from games.actions import locks
from games.actions.changes import RNG, lock_games
from games.engine import Game, Person, coaching
from games.engine.state import Row
from games.models.fields import new_id
from games.runtime.transactions import atomic


@atomic
def play_on(like: Game, rows: tuple[Row, ...], secret: str, person: Person, now: float) -> Game:
    person = locks.lock_actor(person.id).person
    with lock_games([], now) as locked:
        return locked.put(coaching.play_on(new_id(), like, rows, secret, person, now, RNG))
