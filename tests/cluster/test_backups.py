"""The recipes of docs/deployment.md for backing up, restoring and changing database."""

import shutil
from datetime import datetime

import pytest

from tests.cluster.crowd import CODES, Crowd, through, without_now
from tests.cluster.services import ServerOnPostgreSQL
from tests.support import data_dirs
from tests.support.games import breaking_duel, rows_of
from tests.support.manual import blocks, run_script
from tests.support.server import Server

pytestmark = pytest.mark.timeout(400)

DUMP = "dumpdata --all --natural-foreign -e contenttypes -e auth.permission --format jsonl"


def back_up_during_play(servers, back_up):
    """Each breaker, with the rows that had been acknowledged when the backup began."""
    with Crowd(servers, games=6) as crowd:
        crowd.get_going()
        promised = {breaker: breaker.acknowledged for breaker in crowd.breakers}
        back_up()
    return promised


def assert_whole(restored, promised):
    for breaker, acknowledged in promised.items():
        client = through(restored, breaker.client)
        codes = [row["code"] for row in rows_of(client.state(breaker.game))]
        assert codes == CODES[: max(len(codes), acknowledged)]
        won = client.send(breaker.game, "guess", round=1, row=len(codes) + 1, code="WWWW")
        assert won["status"] == "finished"


@pytest.fixture
def recipes():
    """SQLite's, to back up and to restore."""
    if not shutil.which("sqlite3"):
        pytest.skip("No sqlite3. Install it with: apt install sqlite3")
    return [script for script in blocks("deployment.md", "sh") if "backup.sqlite3" in script]


def default_install(server, home):
    """An environment in which nothing names the data directory."""
    env = {name: value for name, value in server.env.items() if name != "MASTERMIND_DATA_DIR"}
    return env | {"XDG_DATA_HOME": str(home)}


def test_a_backup_of_sqlite_during_play_restores_whole(server, recipes, tmp_path):
    (tmp_path / "mastermind").symlink_to(server.directory / "data")
    env = default_install(server, tmp_path)
    promised = back_up_during_play(
        [server], lambda: run_script(recipes[0], tmp_path, env).check_returncode()
    )
    restored = Server(tmp_path / "elsewhere")
    run_script(recipes[1], tmp_path, restored.env).check_returncode()
    keys = {(site.directory / "data" / "secret_key").read_text() for site in (server, restored)}
    assert len(keys) == 1
    with restored:
        assert_whole(restored, promised)


def test_an_empty_database_is_neither_backed_up_nor_restored(recipes, tmp_path):
    site = Server(tmp_path / "site")
    assert run_script(recipes[0], tmp_path, default_install(site, tmp_path)).returncode != 0
    data_dirs.fill(site.directory / "data", database=True)
    refused = run_script(recipes[0], tmp_path, site.env)
    assert (refused.returncode, refused.stdout.split()[:2]) == (1, ["0", "games"])
    assert not (tmp_path / "backup.sqlite3").exists()

    (tmp_path / "backup.sqlite3").touch()
    (tmp_path / "secret_key").write_text("k" * 50)
    assert run_script(recipes[1], tmp_path, site.env).returncode != 0
    assert site.sql("SELECT count(*) FROM games_game") == [(0,)]


@pytest.mark.slow
def test_a_backup_of_postgresql_during_play_restores_whole(pair, postgresql, tmp_path):
    source, target = pair[0].env["DATABASE_URL"], postgresql.new_database()
    promised = back_up_during_play(
        pair, lambda: postgresql.tool("pg_dump", "--format=custom", "--file=backup", source)
    )
    postgresql.tool("pg_restore", "--no-owner", "--single-transaction", "-d", target, "backup")
    with ServerOnPostgreSQL(tmp_path, target) as restored:
        assert_whole(restored, promised)


@pytest.mark.slow
def test_a_move_from_sqlite_to_postgresql_keeps_everything(own_server, postgresql, tmp_path):
    old, dump = own_server, str(tmp_path / "site.jsonl")
    old.manage("fill_demo", "20", "--seed", "1")
    game, maker, breaker = breaking_duel(old)
    maker.ok("PATCH", "/me", json={"name": "Zoë 名 🦦"})
    before = breaker.send(game, "guess", round=1, row=1, code="PPPP")
    old.kill()
    old.sql(
        "INSERT INTO auth_user VALUES (7, '', NULL, 0, 'staff', '', '', 1, 1, '2030-01-01', '')"
    )
    old.sql("INSERT INTO auth_user_groups (user_id, group_id) SELECT 7, id FROM auth_group")
    old.manage(*DUMP.split(), "--output", dump)

    new = ServerOnPostgreSQL(tmp_path, postgresql.new_database())
    new.manage("migrate")
    new.manage("loaddata", dump)

    for (table,) in old.sql("SELECT name FROM sqlite_schema WHERE type = 'table'"):
        if table != "sqlite_sequence":
            count = f"SELECT count(*) FROM {table}"
            assert (table, new.sql(count)) == (table, old.sql(count))
    rights = """SELECT user_id, g.name, p.codename FROM auth_user_groups JOIN auth_group_permissions
        USING (group_id) JOIN auth_group g ON g.id = group_id
        JOIN auth_permission p ON p.id = permission_id"""
    assert sorted(new.sql(rights)) == sorted(old.sql(rights))
    times = "SELECT at FROM games_guess ORDER BY id"
    assert [at for (at,) in new.sql(times)] == [
        datetime.fromisoformat(f"{at}Z") for (at,) in old.sql(times)
    ]
    with new:
        breaker = through(new, breaker)
        after = breaker.state(game)
        assert without_now(after) | {"version": 0} == without_now(before) | {"version": 0}
        assert len(rows_of(breaker.send(game, "guess", round=1, row=2, code="OOOO"))) == 2
