"""Freeing the seats of players who joined from the lobby and left before they were ready."""

from games.engine.play import free_seats
from games.play.actions.locking import lock_games
from games.play.queries import presence


def free_abandoned(game_ids: list[str], now: float) -> None:
    # A game that another transaction holds is left for the next pass.
    with lock_games(game_ids, now, wait=False) as locked:
        # This is read after locking, which accounts for downtime, so that it is not absence.
        seen = presence.last_seen(game_ids)
        for game in locked:
            locked.put(free_seats(game, seen[game.id], now))
