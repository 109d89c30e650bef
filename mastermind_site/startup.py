"""Checks and migrations before serving. A failure stops the process with a one-line message."""

import math
import socket
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager

import django
from django.conf import settings
from django.core import signing
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from redis import RedisError

from games.runtime import disk, problems, redis_link
from mastermind_site import damage, data_dir, environment, first_tables, release, shell
from mastermind_site.backups import automatic
from mastermind_site.backups.archive import Refused
from mastermind_site.environment import refuse_to_start

# The value is arbitrary, but no other advisory lock in the database may use it.
_MIGRATION_LOCK = 0x4D4D4D47
_NOT_ALONE = (
    "Another server is using the same database without Redis, so moves come late and players "
    "seem to be away. Stop one, or give both REDIS_URL."
)


def check_port(host: str, port: int) -> None:
    """Refuse a busy port. Call it before migrating, as an older server may share the database."""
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
        damage.refuse_if_lost()
        applied = MigrationRecorder(connection).applied_migrations()
        if not release.knows(name for app, name in applied if app == "games"):
            refuse_to_start(
                f"its database has been used by a newer release than this, {release.VERSION}. "
                "Upgrade, or restore a backup from before the upgrade."
            )
        back_up_before_migrating()
        first_tables.create()
        call_command("migrate", interactive=False, verbosity=0)
        damage.remember_site()


def back_up_before_migrating() -> None:
    django.setup()
    with _usable_database():
        damage.refuse_if_lost()
    file, keep = disk.sqlite_file(), settings.BACKUPS_KEPT
    if not (file and keep):
        return
    with _usable_database():
        executor = MigrationExecutor(connection)
        pending = executor.migration_plan(executor.loader.graph.leaf_nodes())
        if not (pending and "games_game" in connection.introspection.table_names()):
            return
    try:
        automatic.make(automatic.BEFORE_UPGRADE, file, settings.DATA_DIR, settings.SECRET_KEY, keep)
    except Refused as refusal:
        refuse_to_start(
            f"its database must be migrated, and the backup before that failed: {refusal} "
            "Mend that, or set MASTERMIND_BACKUPS=0 to go on without one."
        )


def check_alone() -> None:
    """Refuse a second server without Redis, as each would think the other's players were absent."""
    if data_dir.register_server(settings.DATA_DIR) and not settings.REDIS_URL:
        refuse_to_start(
            f"another server is using {settings.DATA_DIR}. Stop it, or give this one its own "
            "MASTERMIND_DATA_DIR. Several processes of one site need REDIS_URL."
        )


def note_other_servers() -> None:
    """Only warn of other servers on PostgreSQL, as a pooler may keep a dead one's connections."""
    if connection.vendor == "postgresql" and not settings.REDIS_URL:
        with _usable_database(), connection.cursor() as cursor:
            cursor.execute(data_dir.SERVERS_ON_POSTGRESQL)
            if cursor.fetchall():
                problems.note(problems.PROCESSES, _NOT_ALONE, lasts=math.inf)


def register_server() -> None:
    """Register this process, and warn if an ASGI server runs several workers without Redis."""
    if data_dir.register_server(settings.DATA_DIR) and not settings.REDIS_URL:
        problems.note(problems.PROCESSES, _NOT_ALONE, lasts=math.inf)


def check_key() -> None:
    """Check the secret key against stored sessions. A wrong key would lose guests for good."""
    from django.contrib.sessions.backends.db import SessionStore
    from django.contrib.sessions.models import Session

    with _usable_database():
        latest = list(Session.objects.order_by("-expire_date")[:1])
    try:
        for session in latest:
            signing.loads(session.session_data, salt=SessionStore().key_salt)
    except signing.BadSignature:
        if environment.text("SECRET_KEY"):
            advice = "SECRET_KEY has changed, which signs everyone out. If not meant, put it back."
            problems.note(problems.KEY, advice)
            return
        refuse_to_start(
            f"{settings.DATA_DIR / 'secret_key'} is not the key that this site's players are "
            "signed in with; it may have been deleted. Put it back: every backup is a zip that "
            f"holds it. Or, to go on with a new key: "
            + shell.mastermind("manage", "sign_everyone_out")
        )


def check_writable() -> None:
    with _usable_database(), connection.cursor() as cursor:
        cursor.execute("DELETE FROM games_heartbeat WHERE id = 0")


def make_first_tables() -> None:
    """Create the tables if the database is empty.

    A database that has tables is not migrated, because older servers may still be using it.
    """
    django.setup()
    with _usable_database():
        damage.refuse_if_lost()
        if not connection.introspection.table_names():
            migrate()


@contextmanager
def _usable_database() -> Iterator[None]:
    try:
        yield
    except DatabaseError as error:
        source = connection.settings_dict["NAME"]
        if damage.is_cause_of(error):
            refuse_to_start(
                f"the database {source} is damaged ({error}). "
                f"{damage.way_to_start_afresh()} {damage.way_back()}"
            )
        refuse_to_start(f"the database {source} (DATABASE_URL) cannot be used: {error}")


@contextmanager
def _alone() -> Iterator[None]:
    if connection.vendor == "sqlite":
        with data_dir.lock(settings.DATA_DIR):
            yield
        return
    # A database lock works across machines, and ends if this process dies. It is tied to a
    # transaction, since a pooler may hand a session's connection to another client.
    holder = connection.copy()
    with closing(holder), holder.cursor() as cursor:
        cursor.execute("BEGIN")
        cursor.execute("SET LOCAL lock_timeout = 0")
        cursor.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")
