"""What a process that serves changes about itself, under any ASGI server."""

import gc
import sys
from contextlib import suppress

from django.db import connection


def bound_database_waits() -> None:
    """For serving only: a migration or an import may take as long as it needs."""
    if connection.vendor == "postgresql":
        from mastermind_site.postgresql.base import DatabaseWrapper

        DatabaseWrapper.serving = True
        connection.close_pool()  # type: ignore[attr-defined]


def allow_many_sockets() -> None:
    """Most systems start a process with room for 1,024 open files, and let it ask for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS reports no hard limit, and refuses more than 10,240.
        wanted = 10_240 if hard == resource.RLIM_INFINITY or sys.platform == "darwin" else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def quieten_collector() -> None:
    """A full collection stops every game, so make it rare and keep our own code out of it."""
    gc.freeze()
    gc.set_threshold(10_000, 10, 10)
