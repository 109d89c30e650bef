"""SQLite's log is copied into its file only while nobody can write."""

import sqlite3
from contextlib import closing, suppress

import pytest
from django.db import OperationalError
from django.db.utils import ConnectionHandler

from games.runtime import problems
from mastermind_site import environment
from mastermind_site.sqlite import base

MEGABYTE = "INSERT INTO blobs VALUES (zeroblob(1000000))"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "site.sqlite3"


@pytest.fixture
def connect(file, monkeypatch, django_db_blocker):
    monkeypatch.setattr(base, "CHECKPOINT_PAUSE", 0)
    monkeypatch.setattr(base.DatabaseWrapper, "next_checkpoint", 0)
    monkeypatch.setattr(problems, "_found", {})
    handler = ConnectionHandler({"default": environment.database("NO_SUCH_SETTING", file)})
    with django_db_blocker.unblock():
        yield lambda: handler.create_connection("default")


@pytest.fixture
def database(connect):
    with closing(connect()) as database:
        database.cursor().execute("CREATE TABLE blobs (content)")
        yield database


def commit(database, statement):
    database.cursor().execute("BEGIN IMMEDIATE")
    database.cursor().execute(statement)
    database.commit()


def test_sqlite_makes_no_checkpoint_of_its_own(database, file):
    before = file.stat().st_size
    for _ in range(6):
        database.cursor().execute(MEGABYTE)
    assert file.stat().st_size == before


def test_commits_keep_the_log_short_and_nobody_can_write_meanwhile(database, file):
    could_write = []

    def try_to_write(statement):
        if "wal_checkpoint" in statement:
            could_write.append(False)
            with suppress(sqlite3.OperationalError), closing(sqlite3.connect(file, 0)) as other:
                other.execute("BEGIN IMMEDIATE")
                could_write[-1] = True

    database.connection.set_trace_callback(try_to_write)
    for _ in range(12):
        commit(database, MEGABYTE)
    assert could_write == [False, False]
    assert file.with_suffix(".sqlite3-wal").stat().st_size == base.LONGEST_LOG
    assert file.stat().st_size > 10_000_000


def test_no_checkpoint_begins_during_anothers_write(database, file):
    commit(database, MEGABYTE)
    before = file.stat().st_size
    with closing(sqlite3.connect(file)) as other:
        other.execute(MEGABYTE)
        database.checkpoint()
        assert file.stat().st_size == before
        other.commit()
    database.checkpoint()
    assert file.stat().st_size > 2_000_000


def test_a_file_that_is_moved_away_in_play_keeps_its_log(database, connect, file):
    commit(database, MEGABYTE)
    moved = file.rename(file.with_name("moved"))
    with pytest.raises(OperationalError, match="missing or empty"):
        connect().cursor()
    assert "missing or empty" in problems.about(problems.DAMAGE)[0]
    moved.rename(file)
    with closing(connect()) as again:
        assert again.cursor().execute("SELECT count(*) FROM blobs").fetchone() == (1,)
