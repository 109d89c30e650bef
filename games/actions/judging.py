"""Handing the engine the losses of a round that waits to be judged."""

from collections.abc import Mapping, Sequence

from games.actions.changes import RNG, lock_games
from games.engine.play import take_losses
from games.runtime.transactions import retried


@retried
def store_losses(
    game_id: str, number: int, losses: Mapping[int, Sequence[float]], now: float
) -> None:
    with lock_games([game_id], now) as locked:
        locked.put(take_losses(locked.get(game_id), number, losses, now, RNG))
