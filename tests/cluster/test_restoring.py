"""A backup of PostgreSQL can be restored by the site's own user, whatever else is in there."""

import os
import subprocess
import zipfile
from types import SimpleNamespace

import pytest

from mastermind_site.backups import archive
from tests.cluster.services import ServerOnPostgreSQL, query

pytestmark = pytest.mark.slow

NEIGHBOURS = """
    CREATE EXTENSION pg_stat_statements;
    CREATE SCHEMA private; CREATE TABLE private.auth_user AS SELECT 'hidden' AS name;
    SET ROLE {owner};
    CREATE SCHEMA reports; CREATE TABLE reports.notes AS SELECT 'before' AS note;
    CREATE TABLE marks AS SELECT 1 AS mark;
    CREATE VIEW reports.groups AS SELECT name FROM auth_group;
    CREATE VIEW reports.names AS SELECT name FROM reports.groups;
    INSERT INTO auth_group (name) VALUES ('SET transaction_timeout = 0;');
"""
# Migrating uses up numbers of the one sequence that is left out.
SHAPE = """
    SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
    UNION ALL SELECT conname FROM pg_constraint WHERE connamespace = 'public'::regnamespace
    UNION ALL SELECT concat(sequencename, last_value) FROM pg_sequences
        WHERE sequencename <> 'auth_group_permissions_id_seq'
    ORDER BY 1
"""


@pytest.fixture
def shared(postgresql, tmp_path):
    """A site whose user is no superuser, in a database that holds other things too."""
    superuser = postgresql.new_database()
    owner = name = superuser.rpartition("/")[2]
    query(superuser, f"CREATE ROLE {owner} LOGIN; ALTER DATABASE {name} OWNER TO {owner}")
    url = superuser.replace("mastermind@", f"{owner}@")
    # Set it to the folder of another version's pg_dump, pg_restore and psql to try those.
    tools = os.environ.get("TEST_POSTGRESQL_CLIENT", postgresql.bin)
    server = ServerOnPostgreSQL(tmp_path, url, PATH=str(tools))
    server.manage("migrate")
    query(superuser, NEIGHBOURS.format(owner=owner))
    return SimpleNamespace(server=server, superuser=superuser, file=tmp_path / "backup.zip")


def succeed(server, *arguments):
    done = server.run(*arguments)
    assert done.returncode == 0, done.stderr


def assert_restores(shared):
    sql = shared.server.sql
    shape, groups = sql(SHAPE), sql("SELECT name FROM auth_group ORDER BY 1")
    sql("INSERT INTO auth_group (name) VALUES ('later'); UPDATE reports.notes SET note = 'after'")
    succeed(shared.server, "restore", shared.file)
    assert sql("SELECT name FROM reports.names ORDER BY 1") == groups
    assert sql(SHAPE) == shape
    assert sql("SELECT note, mark FROM reports.notes, marks") == [("after", 1)]


def test_the_site_is_restored_and_its_neighbours_are_left_alone(shared):
    succeed(shared.server, "backup", shared.file)
    assert_restores(shared)


def test_a_dump_of_the_whole_database_restores_only_the_site(shared, postgresql):
    succeed(shared.server, "backup", shared.file)
    with zipfile.ZipFile(shared.file) as backup:
        key = backup.read(archive.KEY).decode()
    whole = shared.file.with_name("whole")
    subprocess.run([postgresql.bin / "pg_dump", "-Fc", "-f", whole, shared.superuser], check=True)
    archive.write(shared.file, whole, key, archive.manifest_of(shared.file))
    assert_restores(shared)


def test_settings_that_only_a_newer_client_knows_are_left_out(shared, postgresql, tmp_path):
    """As pg_restore 17 begins its script with one that PostgreSQL 15 refuses."""
    newer = tmp_path / "newer" / "pg_restore"
    newer.parent.mkdir()
    newer.write_text(
        f'#!/bin/sh\n{postgresql.bin}/pg_restore "$@" || exit\nfor word; do\n'
        '[ "$last" = -f ] && [ -f "$word" ] && sed -i "1i SET future_timeout = 0;" "$word"\n'
        "last=$word; done\n"
    )
    newer.chmod(0o755)
    shared.server.env["PATH"] = f"{newer.parent}:{postgresql.bin}:{os.defpath}"
    succeed(shared.server, "backup", shared.file)
    assert_restores(shared)


def test_an_emptied_database_or_a_forgotten_address_makes_no_new_site(postgresql, tmp_path):
    file = tmp_path / "backup.zip"
    with ServerOnPostgreSQL(tmp_path, postgresql.new_database()) as server:
        server.run("backup", file, env={"PATH": str(postgresql.bin)}).check_returncode()
    server.sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    assert server.run("serve", "--port", "0").stderr.endswith(f" restore {file}\n")
    forgotten = server.run("serve", "--port", "0", env={"DATABASE_URL": ""})
    assert "is on PostgreSQL: set DATABASE_URL" in forgotten.stderr


def test_damage_that_a_query_meets_is_reported(postgresql, tmp_path):
    with ServerOnPostgreSQL(tmp_path, postgresql.new_database()) as server:
        server.sql(
            "CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql "
            "AS 'BEGIN RAISE data_corrupted; END'; "
            "CREATE TRIGGER fail BEFORE DELETE ON games_heartbeat EXECUTE FUNCTION fail()"
        )
        assert server.health() == (503, {"database": "down", "cause": "damaged"})
        assert "is damaged (data_corrupted" in server.log.read_text()
