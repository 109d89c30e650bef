"""Copying each kind of database while it is in use, and putting a copy back."""

import hashlib
import os
import shlex
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path
from typing import Any

from mastermind_site import data_dir
from mastermind_site.backups.archive import Contents, Refused

# These change while nobody plays.
_UNIMPORTANT = ("games_pulse", "games_attendance", "games_dismissal", "sqlite_sequence")


def configured(config: dict[str, Any]) -> "SQLite | PostgreSQL":
    return SQLite(Path(config["NAME"])) if "sqlite" in config["ENGINE"] else PostgreSQL(config)


def _contents(connection: Any) -> Contents:
    applied = connection.execute("SELECT name FROM django_migrations WHERE app = 'games'")
    counts = "SELECT (SELECT count(*) FROM games_game), (SELECT count(*) FROM games_player)"
    return Contents([name for (name,) in applied], *connection.execute(counts).fetchone())


class SQLite:
    engine = "SQLite"

    def __init__(self, file: Path) -> None:
        self.file = file.resolve()

    def __str__(self) -> str:
        return str(self.file)

    @property
    def files(self) -> list[Path]:
        named = (Path(f"{self.file}{ending}") for ending in ("", "-wal", "-shm", "-journal"))
        return [file for file in named if file.exists()]

    def _open(self, mode: str = "rw", timeout: float = 20) -> "closing[sqlite3.Connection]":
        """Neither mode makes a file that is not there."""
        uri = f"{self.file.as_uri()}?mode={mode}"
        return closing(sqlite3.connect(uri, timeout, uri=True, isolation_level=None))

    def has_site(self) -> bool:
        if not self.file.exists():
            return False
        with self._open() as database:
            return "games_game" in _tables(database)

    def is_in_use(self) -> bool:
        """By any program: in WAL mode every open connection holds a lock."""
        try:
            with self._open(timeout=0) as database:
                database.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
        except sqlite3.DatabaseError as error:
            return error.sqlite_errorname.startswith("SQLITE_BUSY")
        return False

    def copy_to(self, target: Path) -> Contents:
        with self._open() as database:
            database.execute("VACUUM INTO ?", [str(target)])
        return SQLite(target).check()

    def check(self) -> Contents:
        with self._open("ro") as database:
            (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
            if verdict != "ok":
                raise sqlite3.DatabaseError(verdict)
            digest = hashlib.sha256()
            for table in sorted(_tables(database).difference(_UNIMPORTANT)):
                for row in database.execute(f'SELECT * FROM "{table}"'):
                    digest.update(repr(row).encode())
            return _contents(database)._replace(digest=digest.hexdigest())


def _tables(database: sqlite3.Connection) -> set[str]:
    listed = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
    return {name for (name,) in listed}


class PostgreSQL:
    engine = "PostgreSQL"

    def __init__(self, config: dict[str, Any]) -> None:
        from psycopg.conninfo import make_conninfo

        named = {name.lower(): config.get(name) for name in ("HOST", "PORT", "USER")}
        options = {**named, "dbname": config["NAME"], **config["OPTIONS"], "pool": None}
        self._name, self._password = config["NAME"], config.get("PASSWORD")
        self._address = make_conninfo("", **{k: v for k, v in options.items() if v})

    def __str__(self) -> str:
        return f"the PostgreSQL database {self._name}"

    def _query(self, read: Any) -> Any:
        import psycopg

        try:
            with psycopg.connect(self._address, password=self._password or None) as connection:
                return read(connection)
        except psycopg.Error as error:
            raise Refused(f"{self} (DATABASE_URL) cannot be used: {error}") from None

    def _rows(self, query: str) -> list[Any]:
        return [value for (value,) in self._query(lambda on: on.execute(query).fetchall())]

    def has_site(self) -> bool:
        return bool(self._rows("SELECT to_regclass('games_game')")[0])

    def is_in_use(self) -> bool:
        return bool(self._rows(data_dir.SERVERS_ON_POSTGRESQL))

    def copy_to(self, target: Path) -> Contents:
        contents: Contents = self._query(_contents)
        if not shutil.which("pg_dump"):
            by_hand = shlex.join(["pg_dump", "-Fc", "-f", "mastermind.dump", self._address])
            raise Refused(
                "pg_dump is not installed. Run: apt install postgresql-client. "
                f"Or keep a copy of the secret key, and where pg_dump is, run: {by_hand}"
            )
        self._run("pg_dump", "--format=custom", "--no-password", "-f", target, "-d", self._address)
        self._run("pg_restore", "-f", os.devnull, target)
        return contents

    def replace_with(self, dump: Path) -> None:
        """In one transaction. `pg_restore --clean` would leave the tables added since."""
        script = dump.with_suffix(".sql")
        self._run("pg_restore", "--no-owner", "--no-privileges", "-f", script, dump)
        tables = self._rows(
            "SELECT quote_ident(tablename) FROM pg_tables "
            "WHERE schemaname = current_schema() AND tablename ~ '^(games|auth|django)_'"
        )
        drop = ["-c", f"DROP TABLE {', '.join(tables)} CASCADE"] if tables else []
        strictly = ("-X", "--no-password", "--single-transaction", "-v", "ON_ERROR_STOP=1")
        self._run("psql", *strictly, "-d", self._address, *drop, "-f", script)

    def _run(self, program: str, *arguments: str | Path) -> None:
        if not shutil.which(program):
            raise Refused(f"{program} is not installed. Run: apt install postgresql-client")
        # Other users can read a command line.
        env = os.environ | ({"PGPASSWORD": self._password} if self._password else {})
        done = subprocess.run([program, *arguments], env=env, capture_output=True, text=True)
        if done.returncode:
            raise Refused(f"{program} failed: {done.stderr}")
