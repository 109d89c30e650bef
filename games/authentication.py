"""Django stores this path in every signed-in session: without it, all accounts are signed out."""

from games.access.passwords import NameBackend

__all__ = ["NameBackend"]
