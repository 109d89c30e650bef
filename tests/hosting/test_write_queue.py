"""On SQLite, writers wait in a queue, and guesses go to the front of it."""

import asyncio
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from types import SimpleNamespace

import pytest
from django.db import IntegrityError, OperationalError
from django.db.utils import ConnectionHandler

from games.runtime import database
from mastermind_site import environment
from mastermind_site.sqlite import base
from tests.support.clients import eventually


@pytest.fixture
def connect(tmp_path, django_db_blocker):
    config = environment.database("NO_SUCH_SETTING", tmp_path / "site.sqlite3")
    handler = ConnectionHandler({"default": config})
    with django_db_blocker.unblock():
        yield lambda: closing(handler.create_connection("default"))


@pytest.fixture
def holder(connect):
    """A connection that is in the middle of a write."""
    with connect() as holder:
        holder.cursor().execute("CREATE TABLE writes (name UNIQUE)")
        holder.cursor().execute("BEGIN IMMEDIATE")
        yield holder


@pytest.fixture
def write(connect):
    def write(name):
        with connect() as own:
            own.cursor().execute("INSERT INTO writes VALUES (%s)", [name])

    return write


def written(connect):
    with connect() as own:
        rows = own.cursor().execute("SELECT name FROM writes ORDER BY rowid").fetchall()
    return [name for (name,) in rows]


def test_a_guess_goes_before_those_who_wait_and_they_keep_their_order(connect, holder, write):
    with ThreadPoolExecutor(4) as threads:
        for waiting, name in enumerate(("first", "second", "third"), 1):
            threads.submit(write, name)
            eventually(lambda waiting=waiting: len(holder._queue) == waiting)
        threads.submit(asyncio.run, database.write(write, "guess"))
        eventually(lambda: len(holder._queue) == 4)
        holder.commit()
    assert written(connect) == ["guess", "first", "second", "third"]


@pytest.mark.parametrize("ending", ["commit", "rollback", "close"])
def test_the_next_writer_goes_on_however_a_transaction_ends(connect, holder, write, ending):
    getattr(holder, ending)()
    write("next")
    assert written(connect) == ["next"]


def test_a_write_that_fails_leaves_the_queue(connect, holder, write):
    holder.commit()
    for _ in range(2):
        with suppress(IntegrityError):
            holder.cursor().execute("INSERT INTO writes VALUES ('twice')")
    write("next")
    assert written(connect) == ["twice", "next"]


def test_a_writer_who_waits_too_long_is_refused_and_leaves_the_queue(connect, holder, write):
    with connect() as impatient:
        impatient.settings_dict = impatient.settings_dict | {"OPTIONS": {"timeout": 0}}
        with pytest.raises(OperationalError, match="locked"):
            impatient.cursor().execute("INSERT INTO writes VALUES ('late')")
    holder.commit()
    write("next")
    assert written(connect) == ["next"]


@pytest.fixture
def pauses(monkeypatch):
    """The pauses of a writer who waits for another process. Time passes only by them."""
    pauses = []
    clock = SimpleNamespace(sleep=pauses.append, monotonic=lambda: sum(pauses))
    monkeypatch.setattr(base, "time", clock)
    return pauses


@pytest.fixture
def other_process(holder):
    """A connection outside the queue that is in the middle of a write."""
    holder.commit()
    with closing(sqlite3.connect(holder.settings_dict["NAME"])) as other:
        other.execute("INSERT INTO writes VALUES ('purge')")
        yield other


@pytest.mark.parametrize(("ends_at", "noticed_by"), [(0.004, 0.005), (5, 5.1)])
def test_a_writer_goes_on_soon_after_another_process(
    connect, other_process, write, pauses, ends_at, noticed_by
):
    def sleep(seconds):
        pauses.append(seconds)
        if sum(pauses) >= ends_at:
            other_process.commit()

    base.time.sleep = sleep
    write("guess")
    assert written(connect) == ["purge", "guess"]
    assert ends_at <= sum(pauses) <= noticed_by


def test_a_writer_gives_up_on_a_process_that_keeps_the_lock(connect, other_process, write, pauses):
    with pytest.raises(OperationalError, match="locked"):
        write("late")
    assert sum(pauses) == pytest.approx(20, abs=0.1)
    other_process.commit()
    write("next")
    assert written(connect) == ["purge", "next"]


def test_an_error_other_than_a_taken_lock_is_not_retried(holder, pauses):
    with pytest.raises(OperationalError, match="no such table"):
        holder.cursor().execute("DELETE FROM missing")
    assert not pauses
