"""PostgreSQL as hosts meet it: behind a pooler, read-only, frozen, and backed up."""

import os
import shutil
import signal
from contextlib import contextmanager

import psutil
import pytest

from tests.cluster.services import PostgreSQL, ServerOnPostgreSQL, Service, query
from tests.support.backups import assert_whole, back_up_during_play
from tests.support.clients import eventually
from tests.support.games import breaking_duel, rows_of

pytestmark = pytest.mark.slow

GUESS = {"round": 1, "row": 1, "code": "PPPP"}


class PgBouncer(Service):
    crash, user = signal.SIGKILL, PostgreSQL.user

    def __init__(self, postgresql):
        self.program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
        if not self.program:
            pytest.skip("No PgBouncer. Install it with: apt install pgbouncer")
        super().__init__()
        self.directory.chmod(0o755)
        self.url = postgresql.new_database().replace(f":{postgresql.port}/", f":{self.port}/")
        (self.directory / "ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgresql.port} user=mastermind\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\n"
            "unix_socket_dir =\nauth_type = any\npool_mode = session\n"
        )

    def command(self):
        return [self.program, "ini"]

    def answers(self):
        return query(self.url, "SELECT 1")


def test_it_plays_through_pgbouncer_and_notices_a_second_server(postgresql, tmp_path):
    with PgBouncer(postgresql) as pooler, ServerOnPostgreSQL(tmp_path / "a", pooler.url) as server:
        game, _, breaker = breaking_duel(server)
        assert rows_of(breaker.send(game, "guess", **GUESS))
        assert "WARNING" not in server.log.read_text()
        with ServerOnPostgreSQL(tmp_path / "b", pooler.url) as second:
            assert "give both REDIS_URL" in second.log.read_text()


@contextmanager
def read_only(postgresql, url):
    def switch(state):
        name = url.rpartition("/")[2]
        query(
            postgresql.url(), f"ALTER DATABASE {name} SET default_transaction_read_only = {state}"
        )

    switch("on")
    others = "pid <> pg_backend_pid() AND datname = current_database()"
    query(url, f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {others}")
    try:
        yield
    finally:
        switch("off")


def test_a_read_only_database_is_an_outage(postgresql, tmp_path):
    url = postgresql.new_database()
    with ServerOnPostgreSQL(tmp_path / "a", url) as server:
        game, _, breaker = breaking_duel(server)
        with read_only(postgresql, url):
            eventually(lambda: breaker.request("GET", f"/games/{game}").is_success)
            assert server.health() == (503, {"database": "down"})
            assert breaker.attempt(game, "guess", **GUESS).json()["error"]["code"] == "unavailable"
            eventually(lambda: "read-only" in server.log.read_text())
            refused = ServerOnPostgreSQL(tmp_path / "b", url).run("serve", "--port", "0")
            assert (refused.returncode, "read-only" in refused.stderr) == (1, True)
        eventually(lambda: server.health()[0] == 200)
        assert eventually(lambda: breaker.attempt(game, "guess", **GUESS).is_success)


def test_a_frozen_database_is_reported_while_it_is_still_frozen(pair, postgresql):
    """It is thawed only after both answers, so a check that waited for it would never return."""
    server, postmaster = pair[0], psutil.Process(postgresql.process.pid)
    logged = len(server.log.read_text())
    postmaster.suspend()
    frozen = [*postmaster.children(), postmaster]
    try:
        for process in frozen:
            process.suspend()
        for _ in range(2):
            assert server.health() == (503, {"database": "down", "redis": "ok"})
        eventually(lambda: "The database is unavailable" in server.log.read_text()[logged:])
    finally:
        for process in frozen:
            process.resume()
    eventually(lambda: server.health()[0] == 200)


def test_a_backup_during_play_replaces_another_site_and_keeps_it(pair, postgresql, tmp_path):
    tools = {"PATH": str(postgresql.bin)}
    file = tmp_path / "backup.zip"
    assert "run: pg_dump -Fc" in pair[0].run("backup", file, env={"PATH": ""}).stderr
    promised = back_up_during_play(
        pair, lambda: pair[0].run("backup", file, env=tools).check_returncode()
    )
    with ServerOnPostgreSQL(tmp_path / "other", postgresql.new_database()) as other:
        replaced = other.guest()
        elsewhere = tools | {"MASTERMIND_DATA_DIR": str(tmp_path / "another machine")}
        assert "a server is using" in other.run("restore", file, env=elsewhere).stderr
        other.kill()
        eventually(lambda: other.run("restore", file, env=tools).returncode == 0)
        other.start()
        assert_whole(other, promised)
        assert (tmp_path / "other/data/secret_key").read_text() == pair[0].env["SECRET_KEY"]
        assert replaced.request("GET", "/me").status_code == 401
        other.kill()
        (aside,) = tmp_path.glob("other/data/replaced-*")
        eventually(lambda: other.run("restore", aside, env=tools).returncode == 0)
        other.start()
        assert replaced.ok("GET", "/me")


def test_a_sleeping_process_is_woken_by_the_clock_of_another(pair):
    """So that it keeps the heartbeat, and the deadline, if the other dies."""
    game, _, _ = breaking_duel(pair[0], clock=10, rounds=1)
    pair[0].kill()
    status = "SELECT status FROM games_game WHERE id = ?"
    eventually(lambda: pair[1].sql(status, game) == [("finished",)], timeout=25)
