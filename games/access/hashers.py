"""Hashing passwords a few at a time. Each hash takes a whole core for a good part of a second."""

import os
import threading

from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.views.decorators.debug import sensitive_variables

from games.runtime import database

AT_ONCE = max(1, (os.cpu_count() or 1) // 2)
_places = threading.BoundedSemaphore(AT_ONCE)


class Hasher(PBKDF2PasswordHasher):
    """Makes the same hashes as Django's default, and leaves half of the cores for play."""

    @sensitive_variables("password")
    def encode(self, password: str, salt: str, iterations: int | None = None) -> str:
        # Waiting requests release their connections, or they could leave none for players.
        database.release()
        with _places:
            return super().encode(password, salt, iterations)
