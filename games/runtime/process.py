"""This server process: its name in claims, and its event loop, as other threads reach it."""

import asyncio
import secrets
from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from django.db import transaction

T = TypeVar("T")

NAME = secrets.token_hex(8)
# None until the server starts, and in a management command.
loop: asyncio.AbstractEventLoop | None = None


class AfterCommit(Generic[T]):
    """Carries word of a write to the one listener that `mastermind_site.background` gives it."""

    def __init__(self) -> None:
        self.listener: Callable[[T], None] | None = None

    def send(self, message: T) -> None:
        transaction.on_commit(partial(self._deliver, message))

    def _deliver(self, message: T) -> None:
        if loop and self.listener:
            loop.call_soon_threadsafe(self.listener, message)
