"""A real `mastermind serve` process."""

import os
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from tests.support import data_dirs
from tests.support.clients import Client, eventually, http_client

ROOT = data_dirs.ROOT


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    """`env` adds settings. Only a server with a `movable_clock` can `advance`.

    It starts on a migrated database and collected files, unless this is to be its `first_start`.
    """

    host = "127.0.0.1"

    def __init__(self, directory, *, movable_clock=False, first_start=False, env=None):
        self.first_start = first_start
        self.directory = Path(directory)
        self.directory.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.url, self.ws_url = (f"{scheme}://{self.host}:{self.port}" for scheme in ("http", "ws"))
        self.http = http_client()
        self.log = self.directory / f"server-{self.port}.log"
        self.offset = 0
        self._offset_file = self.directory / "offset"
        self._offset_file.write_text("0")
        module = "tests.support.launch" if movable_clock else "mastermind_site"
        self.command = [sys.executable, "-m", module]
        self.arguments = ["serve"]
        self.env = {
            **os.environ,
            "DJANGO_SETTINGS_MODULE": "mastermind_site.settings",
            "MASTERMIND_DATA_DIR": str(self.directory / "data"),
            "MASTERMIND_RATE_LIMITS": "off",
            "CLOCK_OFFSET_FILE": str(self._offset_file),
            **(env or {}),
        }
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self.http.close()
        assert "Traceback" not in self.log.read_text(), self.log.read_text()

    def start(self):
        if self.process is None and not self.first_start:
            directory = Path(self.env["MASTERMIND_DATA_DIR"])
            data_dirs.fill(directory, database="DATABASE_URL" not in self.env)
        with self.log.open("a") as log:
            arguments = [*self.command, *self.arguments, "--port", str(self.port)]
            self.process = subprocess.Popen(
                arguments, cwd=ROOT, env=self.env, stdout=log, stderr=log
            )
        try:
            eventually(self._is_listening, timeout=90)
        except BaseException:
            self.kill()
            raise
        return self

    def _is_listening(self):
        assert self.process.poll() is None, self.log.read_text()
        with socket.socket() as probe:
            return probe.connect_ex((self.host, self.port)) == 0

    def kill(self):
        self.process.kill()
        self.process.wait()

    def advance(self, seconds):
        self.offset += seconds
        fresh = self._offset_file.with_suffix(".new")
        fresh.write_text(str(self.offset))
        fresh.replace(self._offset_file)

    def run(self, *arguments, env=None):
        """Run `mastermind` with this server's settings, to its end."""
        return subprocess.run(
            [*self.command, *arguments],
            cwd=ROOT,
            env={**self.env, **(env or {})},
            capture_output=True,
            text=True,
        )

    def manage(self, *arguments, env=None):
        done = self.run("manage", *arguments, env=env)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def health(self):
        response = self.http.get(f"{self.url}/healthz")
        return response.status_code, response.json()

    def spectator(self):
        return Client(self)

    def guest(self, name=None):
        return Client(self, **Client(self).ok("POST", "/guests", json={"name": name}))

    def sql(self, query, *values):
        path = self.directory / "data" / "mastermind.sqlite3"
        with closing(sqlite3.connect(path, timeout=30)) as database, database:
            return database.execute(query, values).fetchall()

    def secret(self, game_id):
        """The secret of the game's latest round, read behind the server's back."""
        query = "SELECT secret FROM games_round WHERE game_id = ? ORDER BY number DESC"
        return self.sql(query, game_id)[0][0]
