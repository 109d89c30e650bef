"""Getting a process ready to serve. What cannot be reached stops it with one line."""

import gc
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import django
from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection
from redis import RedisError

from games.runtime import redis_link
from mastermind_site import data_dir
from mastermind_site.environment import refuse_to_start

# Any number that nothing else in the database locks.
_MIGRATION_LOCK = 0x4D4D4D47
# A process that freezes while it holds a game must not hold up the others for long.
_TIMEOUTS = "-c lock_timeout=5s -c idle_in_transaction_session_timeout=15s"


def check_port(host: str, port: int) -> None:
    """Before migrating, since the port's holder may be an older copy on the same database."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.socket(family) as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, sys.platform != "win32")
            probe.bind((host, port))
    except OSError as error:
        refuse_to_start(
            f"it cannot listen on {host} port {port}: {error.strerror}. "
            "Choose another with --host or --port."
        )


def check_redis() -> None:
    try:
        if settings.REDIS_URL:
            redis_link.client().ping()
    except RedisError as error:
        refuse_to_start(f"Redis (REDIS_URL) does not answer: {error}")


def migrate() -> None:
    with _usable_database(), _alone():
        call_command("migrate", interactive=False, verbosity=0)


def make_first_tables() -> None:
    """Only in an empty database: one in use may have older processes running on it."""
    django.setup()
    with _usable_database():
        if not connection.introspection.table_names():
            migrate()


@contextmanager
def _usable_database() -> Iterator[None]:
    try:
        yield
    except DatabaseError as error:
        source = connection.settings_dict["NAME"]
        refuse_to_start(f"the database {source} (DATABASE_URL) cannot be used: {error}")


@contextmanager
def _alone() -> Iterator[None]:
    if connection.vendor == "sqlite":
        with data_dir.lock(settings.DATA_DIR):
            yield
        return
    # Held by the database, so it reaches across machines, and ends if this process dies.
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        yield
        cursor.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATION_LOCK])


def bound_database_waits() -> None:
    """For serving only: a migration or an import may take as long as it needs."""
    if connection.vendor == "postgresql":
        connection.settings_dict["OPTIONS"].setdefault("options", _TIMEOUTS)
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
