"""What a command counts against, whichever way it comes in."""

from games.access import limits
from games.actions.play import Move
from games.engine import Rematch


def applies_to(move: Move) -> bool:
    return isinstance(move.command, Rematch)


def spend(move: Move) -> None:
    """It may wait for Redis, so it is not for the event loop."""
    if applies_to(move):
        limits.spend("games", move.person.id)
