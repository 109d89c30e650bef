"""Process settings for serving, under any ASGI server."""

import gc
import sys
from contextlib import suppress

from django.db import connection


def bound_database_waits() -> None:
    """Turn on PostgreSQL's timeouts. Only servers do, since a migration may take a long time."""
    if connection.vendor == "postgresql":
        from mastermind_site.postgresql.base import DatabaseWrapper

        DatabaseWrapper.serving = True
        connection.close_pool()  # type: ignore[attr-defined]


def allow_many_sockets() -> None:
    """Raise the limit on open files, which most systems start at 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS reports no hard limit, and refuses more than 10,240.
        wanted = 10_240 if hard == resource.RLIM_INFINITY or sys.platform == "darwin" else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def quieten_collector() -> None:
    """Make full garbage collections rare and short, because each one pauses every game."""
    gc.freeze()
    gc.set_threshold(10_000, 10, 10)
