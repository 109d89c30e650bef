"""A new site gets its tables in one step, and they are those that the migrations make."""

import re
import signal
import subprocess
import sys

import pytest

from tests.support.server import ROOT, Server

pytestmark = pytest.mark.slow

START = "from mastermind_site import startup; startup.make_first_tables()"
KILLED_AT_THE_LAST_INDEX = f"""
import os, signal
from django.db import connection

def kill_once_all_is_made(execute, sql, *rest):
    result = execute(sql, *rest)
    if sql.startswith('CREATE INDEX "django_session'):
        os.kill(os.getpid(), signal.SIGKILL)
    return result

connection.execute_wrappers.append(kill_once_all_is_made)
{START}
"""


def begin(site, script):
    return subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, env=site.env)


def parts(statement):
    """A table's columns and constraints, in any order, since a rebuild moves a column."""
    found, depth = [""], 0
    for piece in re.split(r"([(),])", statement):
        depth += (piece == "(") - (piece == ")")
        if (piece, depth) in {("(", 1), (",", 1), (")", 0)}:
            found.append("")
        else:
            found[-1] += piece
    return sorted(part.strip() for part in found)


def contents(site):
    found = {}
    for kind, name, sql in site.sql("SELECT type, name, sql FROM sqlite_master WHERE sql NOT NULL"):
        found[name] = parts(sql) if kind == "table" else sql
        if kind == "table" and name not in ("sqlite_sequence", "django_migrations"):
            found[name, "rows"] = site.sql(f"SELECT * FROM {name}")
    return found | {"applied": sorted(site.sql("SELECT app, name FROM django_migrations"))}


def test_a_killed_start_and_then_two_at_once_give_what_the_migrations_give(tmp_path):
    migrated, new = Server(tmp_path / "migrated"), Server(tmp_path / "new")
    migrated.manage("migrate")
    expected = contents(migrated)
    assert expected["auth_group_permissions", "rows"]

    assert begin(new, KILLED_AT_THE_LAST_INDEX).wait() == -signal.SIGKILL
    assert new.sql("SELECT name FROM sqlite_master") == []
    both = [begin(new, START), begin(new, START)]
    assert [process.wait() for process in both] == [0, 0]
    assert contents(new) == expected
