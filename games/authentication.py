"""Sessions store `games.authentication.NameBackend`, so moving it would sign everyone out."""

from games.access.passwords import NameBackend

__all__ = ["NameBackend"]
