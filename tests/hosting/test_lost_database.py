"""A database that is lost or damaged is never served as healthy."""

import asyncio
import os
import sqlite3
from contextlib import closing

import pytest

from games.runtime import disk, problems
from mastermind_site import damage, data_dir
from mastermind_site.backups import automatic
from tests.support import data_dirs
from tests.support.clients import eventually
from tests.support.games import breaking_duel, rows_of
from tests.support.server import Server


@pytest.fixture(autouse=True)
def _no_problems(monkeypatch):
    monkeypatch.setattr(problems, "_found", {})


def back_up(data):
    automatic.make(automatic.DAILY, data / data_dir.DATABASE_FILE, data, "key", keep=7)
    return automatic.kept(data, automatic.DAILY)[-1]


def zero_the_guesses(file):
    with closing(sqlite3.connect(file)) as database:
        query = "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = ?"
        page, size = database.execute(query, ["games_guess"]).fetchone()
    with file.open("r+b") as opened:
        opened.seek((page - 1) * size)
        opened.write(bytes(size))


ACCIDENTS = {
    "deleted": lambda file: file.unlink(),
    "emptied": lambda file: os.truncate(file, 0),
    "cut in half": lambda file: os.truncate(file, file.stat().st_size // 2),
    "overwritten": lambda file: file.write_text("Notes for Friday. " * 100),
}


@pytest.mark.slow
@pytest.mark.parametrize("accident", ACCIDENTS)
def test_the_site_does_not_start_and_names_the_backup(tmp_path, accident):
    data = tmp_path / "data"
    data_dirs.fill(data, database=True)
    backup = back_up(data)
    (data / disk.BACKUPS / "newer-but-unreadable.zip").write_text("Half a backup")
    ACCIDENTS[accident](data / data_dir.DATABASE_FILE)
    refused = Server(tmp_path).run("serve", "--port", "0")
    assert refused.returncode == 1
    assert refused.stderr.endswith(f" restore {backup}\n")
    assert f"To start afresh, move {data} aside" in refused.stderr.splitlines()[-1]


@pytest.mark.slow
def test_with_no_backup_nothing_makes_a_new_site_and_the_file_can_be_put_back(own_server):
    game, _, breaker = breaking_duel(own_server)
    breaker.send(game, "guess", round=1, row=1, code="PPPP")
    own_server.kill()
    file = own_server.directory / "data" / data_dir.DATABASE_FILE
    moved = file.rename(own_server.directory / "moved")
    for command in ("serve --port 0", "manage migrate", "manage dumpdata", "backup"):
        refused = own_server.run(*command.split())
        assert refused.returncode == 1
        assert "has lost its database" in refused.stderr or "no site" in refused.stderr
    moved.replace(file)
    own_server.start()
    assert [row["code"] for row in rows_of(breaker.state(game))] == ["PPPP"]


def test_a_scan_finds_a_zeroed_page(tmp_path, settings):
    settings.DATA_DIR, file = tmp_path, tmp_path / data_dir.DATABASE_FILE
    data_dirs.fill(tmp_path, database=True)
    asyncio.run(damage.scan(file))
    assert problems.about(problems.DAMAGE) == []
    zero_the_guesses(file)
    asyncio.run(damage.scan(file))
    assert "is damaged" in problems.about(problems.DAMAGE)[0]


@pytest.mark.slow
def test_a_zeroed_page_is_reported_until_the_backup_is_restored(tmp_path):
    data = tmp_path / "data"
    data_dirs.fill(data, database=True)
    backup = back_up(data)
    zero_the_guesses(data / data_dir.DATABASE_FILE)
    with Server(tmp_path) as server:
        eventually(lambda: server.health() == (503, {"database": "down", "cause": "damaged"}))
        (said,) = (line for line in server.log.read_text().splitlines() if "damaged" in line)
        assert said.endswith(f" restore {backup}")
        server.kill()
        server.run("restore", backup).check_returncode()
        server.start()
        assert server.health() == (200, {"database": "ok"})
