"""Opening again the lobby seats whose takers went away before they were ready."""

from games.engine.play import free_seats
from games.play.actions.locking import lock_games
from games.play.queries import presence


def free_abandoned(game_ids: list[str], now: float) -> None:
    # A game that another transaction holds is left for the next pass.
    with lock_games(game_ids, now, wait=False) as locked:
        # Read after any downtime has been given back, which is not time away.
        seen = presence.last_seen(game_ids)
        for game in locked:
            locked.put(free_seats(game, seen[game.id], now))
