"""Getting a process ready to serve. What cannot be reached stops it with one line."""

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
from mastermind_site import damage, data_dir, environment, release, shell
from mastermind_site.backups import automatic
from mastermind_site.backups.archive import Refused
from mastermind_site.environment import refuse_to_start

# Any number that nothing else in the database locks.
_MIGRATION_LOCK = 0x4D4D4D47
_NOT_ALONE = (
    "Another server is using the same database without Redis, so moves come late and players "
    "seem to be away. Stop one, or give both REDIS_URL."
)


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
        damage.refuse_if_lost()
        applied = MigrationRecorder(connection).applied_migrations()
        if not release.knows(name for app, name in applied if app == "games"):
            refuse_to_start(
                f"its database has been used by a newer release than this, {release.VERSION}. "
                "Upgrade, or restore a backup from before the upgrade."
            )
        back_up_before_migrating()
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
    """Without Redis, each process would take the other's players for absent."""
    if data_dir.register_server(settings.DATA_DIR) and not settings.REDIS_URL:
        refuse_to_start(
            f"another server is using {settings.DATA_DIR}. Stop it, or give this one its own "
            "MASTERMIND_DATA_DIR. Several processes of one site need REDIS_URL."
        )


def note_other_servers() -> None:
    """Only a warning, since a pooler may keep the connections of a server that has gone."""
    if connection.vendor == "postgresql" and not settings.REDIS_URL:
        with _usable_database(), connection.cursor() as cursor:
            cursor.execute(data_dir.SERVERS_ON_POSTGRESQL)
            if cursor.fetchall():
                problems.note(problems.PROCESSES, _NOT_ALONE, lasts=math.inf)


def register_server() -> None:
    """Under any ASGI server, which may have been told to start several workers."""
    if data_dir.register_server(settings.DATA_DIR) and not settings.REDIS_URL:
        problems.note(problems.PROCESSES, _NOT_ALONE, lasts=math.inf)


def check_key() -> None:
    """With the wrong key, a guest who comes back becomes somebody new, and that is for good."""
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
        cursor.execute("DELETE FROM games_pulse WHERE id = 0")


def make_first_tables() -> None:
    """Only in an empty database: one in use may have older processes running on it."""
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
    # Held by the database, so it reaches across machines, and ends if this process dies. It is
    # a transaction's, since a pooler may hand a session's connection to somebody else.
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
