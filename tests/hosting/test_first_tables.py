"""A new site gets its tables in one step, and they are those that the migrations make."""

import re
import signal
import subprocess
import sys

import pytest

from tests.support.server import ROOT, Server

pytestmark = pytest.mark.slow

MADE_UP_NAME = r'(?<=^CREATE INDEX )"\w+_[0-9a-f]{8}"'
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
    """The tables, rows and indexes. A name that Django makes up may be from a table's old name."""
    schema = site.sql("SELECT type, name, sql FROM sqlite_master WHERE sql NOT NULL")
    others = [re.sub(MADE_UP_NAME, "", sql) for kind, _, sql in schema if kind != "table"]
    found = {
        "indexes": sorted(others),
        "applied": sorted(site.sql("SELECT app, name FROM django_migrations")),
    }
    for kind, name, sql in schema:
        if kind == "table":
            found[name] = parts(sql)
        if kind == "table" and name not in ("sqlite_sequence", "django_migrations"):
            columns = site.sql("SELECT name FROM pragma_table_info(?) ORDER BY name", name)
            listed = ", ".join(f'"{column}"' for (column,) in columns)
            found[name, "rows"] = site.sql(f"SELECT {listed} FROM {name} ORDER BY rowid")
    return found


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
