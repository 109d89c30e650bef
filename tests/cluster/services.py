"""A Redis and a PostgreSQL of the tests' own, on free loopback ports."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path

import psycopg
import pytest
import redis

from tests.support.clients import eventually
from tests.support.server import Server, free_port


class Service:
    user = None

    def __init__(self):
        self.port = free_port()
        # Not under pytest's directory, which only its owner may enter.
        self.directory = Path(tempfile.mkdtemp(prefix="mastermind-service-"))
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.directory)

    def start(self):
        log = self.directory / "log"
        with log.open("a") as output:
            self.process = subprocess.Popen(
                self.command(), cwd=self.directory, user=self.user, stdout=output, stderr=output
            )

        def ready():
            assert self.process.poll() is None, log.read_text()
            with suppress(psycopg.OperationalError, redis.RedisError):
                return self.answers()

        eventually(ready, timeout=90)
        return self

    def stop(self):
        """Without warning, as in a crash."""
        self.process.send_signal(self.crash)
        self.process.wait()


class Redis(Service):
    crash = signal.SIGKILL

    def __init__(self):
        if not shutil.which("redis-server"):
            pytest.skip("No Redis. Install it with: apt install redis-server")
        super().__init__()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def command(self):
        return ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def answers(self):
        with redis.from_url(self.url) as client:
            return client.ping()


class PostgreSQL(Service):
    crash = signal.SIGQUIT
    # It refuses to run as root.
    user = "nobody" if os.geteuid() == 0 else None

    def __init__(self):
        found = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))]
        if not any(found):
            pytest.skip("No PostgreSQL. Install it with: apt install postgresql")
        super().__init__()
        self.bin = Path(found[0] or found[-1]).resolve().parent
        self._names = (f"site{number}" for number in count())
        if self.user:
            shutil.chown(self.directory, self.user)
        self.tool("initdb", "-N", "-Atrust", "-Umastermind", "-EUTF8", "--no-locale", "data")

    def tool(self, name, *arguments):
        done = subprocess.run(
            [self.bin / name, *arguments], cwd=self.directory, user=self.user, capture_output=True
        )
        assert done.returncode == 0, done.stderr.decode()

    def command(self):
        # What a crashed process wrote survives it without fsync; only a power cut would not.
        return [self.bin / "postgres", "-F", "-Ddata", "-h127.0.0.1", f"-p{self.port}", "-k", ""]

    def url(self, name="postgres"):
        return f"postgresql://mastermind@127.0.0.1:{self.port}/{name}"

    def answers(self):
        return query(self.url(), "SELECT 1")

    def new_database(self):
        name = next(self._names)
        query(self.url(), f"CREATE DATABASE {name}")
        return self.url(name)


def query(url, statement, *values):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement, values)
        return cursor.fetchall() if cursor.description else None


class ServerOnPostgreSQL(Server):
    def __init__(self, directory, database_url, **env):
        super().__init__(directory, env={"DATABASE_URL": database_url, **env})

    def sql(self, statement, *values):
        return query(self.env["DATABASE_URL"], statement.replace("?", "%s"), *values)
