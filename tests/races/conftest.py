"""SQLite runs one write at a time, so these tests are collected only on PostgreSQL.

`tests/cluster/test_on_postgresql.py` runs them there.
"""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, transaction

from games.engine import Refusal
from tests.support.clients import eventually

collect_ignore_glob = [] if os.environ.get("TEST_DATABASE_URL") else ["test_*.py"]


def _outcome(work):
    try:
        return work()
    except Refusal as refusal:
        return refusal
    finally:
        connection.close()


def _somebody_waits_for_us():
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_locks "
            "WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))"
        )
        return cursor.fetchone()


@pytest.fixture
def overlap(transactional_db):
    """Hold `first` just before its commit, until `second` waits for it or has gone past it.

    `then` runs at that moment, in the transaction of `first`. Returns the result of `second`, or
    its refusal.
    """

    def run(first, second, then=lambda: None):
        with ThreadPoolExecutor(1) as thread:
            with transaction.atomic():
                first()
                later = thread.submit(_outcome, second)
                eventually(lambda: later.done() or _somebody_waits_for_us())
                then()
            return later.result()

    return run
