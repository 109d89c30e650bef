"""The event loop under daphne."""

import sys


def install() -> None:
    """Use uvloop where it exists. Call it before importing daphne, which settles on a loop."""
    if sys.platform != "win32":
        import uvloop
        from twisted.internet import asyncioreactor

        asyncioreactor.install(uvloop.new_event_loop())  # type: ignore[no-untyped-call]
