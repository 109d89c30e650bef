"""Rows to engine state and back."""

from games.store.loading import load, load_one, lock, versions
from games.store.saving import save

__all__ = ["load", "load_one", "lock", "save", "versions"]
