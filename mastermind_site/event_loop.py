"""The event loop under daphne."""

import sys
from collections.abc import Callable
from typing import Any

from twisted.internet.asyncioreactor import AsyncioSelectorReactor
from twisted.internet.main import installReactor


class UvloopReactor(AsyncioSelectorReactor):
    """Recovers when uvloop stops watching a connection that the other end has reset.

    uvloop tells Twisted to read once more, and then closes its watcher. If that read finds a
    request rather than the error, Twisted goes on to answer, and the closed watcher raises.
    """

    def addReader(self, reader: Any) -> None:
        self._watch(super().addReader, reader)

    def addWriter(self, writer: Any) -> None:
        self._watch(super().addWriter, writer)

    def _watch(self: Any, add: Callable[[Any], None], connection: Any) -> None:
        try:
            add(connection)
        except RuntimeError:
            # A new watcher reports the reset again, and Twisted then closes the connection.
            self.removeReader(connection)
            self.removeWriter(connection)
            AsyncioSelectorReactor.addReader(self, connection)  # type: ignore[no-untyped-call]
            add(connection)


def install() -> None:
    """Use uvloop except on Windows. Call it before importing daphne, which picks a loop."""
    if sys.platform != "win32":
        import uvloop

        installReactor(UvloopReactor(uvloop.new_event_loop()))  # type: ignore[no-untyped-call]
