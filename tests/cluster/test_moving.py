"""The recipe of docs/deployment.md for changing database."""

from datetime import datetime

import pytest

from tests.cluster.crowd import through, without_now
from tests.cluster.services import ServerOnPostgreSQL
from tests.support.games import breaking_duel, rows_of

pytestmark = pytest.mark.timeout(400)

DUMP = "dumpdata --all --natural-foreign -e contenttypes -e auth.permission --format jsonl"


@pytest.mark.slow
def test_a_move_from_sqlite_to_postgresql_keeps_everything(own_server, postgresql, tmp_path):
    old, dump = own_server, str(tmp_path / "site.jsonl")
    old.manage("fill_demo", "20", "--seed", "1")
    game, maker, breaker = breaking_duel(old)
    maker.ok("PATCH", "/me", json={"name": "Zoë 名 🦦"})
    before = breaker.send(game, "guess", round=1, row=1, code="PPPP")
    old.kill()
    old.sql(
        "INSERT INTO auth_user (id, username, is_staff, is_active, is_superuser, date_joined, "
        "password, first_name, last_name, email) "
        "VALUES (7, 'staff', 1, 1, 0, '2030-01-01', '', '', '', '')"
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
