"""Loading engine state from database rows, and saving it back."""

from games.store.loading import Busy, load, load_one, lock, lock_matchmaking, versions, why_missing
from games.store.saving import save

__all__ = [
    "Busy",
    "load",
    "load_one",
    "lock",
    "lock_matchmaking",
    "save",
    "versions",
    "why_missing",
]
