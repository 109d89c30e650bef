"""The changes that hints, judging and "Try again from here" make to games."""

from collections.abc import Mapping, Sequence

from games.engine import Game, Person, coaching
from games.engine.play import take_hint, take_losses
from games.engine.state import Row
from games.models.fields import new_id
from games.play.actions.locking import lock_games
from games.runtime.randomness import RNG
from games.runtime.transactions import atomic, retried
from games.store import locks


@retried
def mark_assisted(game_id: str, person: Person, now: float) -> None:
    with lock_games([game_id], now) as locked:
        locked.put(take_hint(locked.get(game_id), person, now))


@atomic
def play_on(like: Game, rows: tuple[Row, ...], secret: str, person: Person, now: float) -> Game:
    person = locks.lock_person(person)
    with lock_games([], now) as locked:
        return locked.put(coaching.play_on(new_id(), like, rows, secret, person, now, RNG))


@retried
def store_losses(
    game_id: str, number: int, losses: Mapping[int, Sequence[float]], now: float
) -> None:
    with lock_games([game_id], now) as locked:
        locked.put(take_losses(locked.get(game_id), number, losses, now, RNG))
