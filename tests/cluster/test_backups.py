"""The recipes of docs/deployment.md for backing up, restoring and changing database."""

import shutil
from datetime import datetime

import pytest

from tests.cluster.crowd import CODES, Crowd, through, without_now
from tests.cluster.services import ServerOnPostgreSQL
from tests.support.games import breaking_duel, rows_of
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


def test_a_backup_of_sqlite_during_play_restores_whole(server, tmp_path):
    (tmp_path / "data").mkdir()
    backup = str(tmp_path / "data" / "mastermind.sqlite3")
    promised = back_up_during_play([server], lambda: server.sql("VACUUM INTO ?", backup))
    shutil.copy(server.directory / "data" / "secret_key", tmp_path / "data")
    with Server(tmp_path) as restored:
        assert_whole(restored, promised)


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
