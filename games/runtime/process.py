"""The name under which this process claims work, and its event loop for other threads to use."""

import asyncio
import secrets
from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from django.db import transaction

T = TypeVar("T")

NAME = secrets.token_hex(8)
# This is None until the server starts, and in a management command.
loop: asyncio.AbstractEventLoop | None = None


class AfterCommit(Generic[T]):
    """A signal that is sent after a commit. `mastermind_site.background` sets its one listener."""

    def __init__(self) -> None:
        self.listener: Callable[[T], None] | None = None

    def send(self, message: T) -> None:
        transaction.on_commit(partial(self._deliver, message))

    def _deliver(self, message: T) -> None:
        if loop and self.listener:
            loop.call_soon_threadsafe(self.listener, message)
