"""How many games a player may start."""

from django.conf import settings

from games.access import limits
from games.engine import Rematch
from games.engine.refusals import RateLimited
from games.play.actions.commands import Move
from games.play.queries import unfinished
from games.runtime import clock

OPEN_GAMES = 100


def spend_game(player: str) -> None:
    """Count a new game against the rate limit, and refuse it if too many are unfinished."""
    limits.spend("games", player)
    if settings.RATE_LIMITS and unfinished.count(player, clock.now()) >= OPEN_GAMES:
        raise RateLimited(
            "You have %(most)s unfinished games. Finish or resign one first.",
            most=OPEN_GAMES,
            retry_after=60,
        )


def starts_a_game(move: Move) -> bool:
    return isinstance(move.command, Rematch)


def spend_command(move: Move) -> None:
    """Count a rematch as a new game. This may block on Redis, so keep it off the event loop."""
    if starts_a_game(move):
        limits.spend("games", move.person.id)
