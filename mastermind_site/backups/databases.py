"""Copying each kind of database while it is in use, and putting a copy back."""

import hashlib
import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path, PurePath
from typing import Any

from mastermind_site import data_dir, shell
from mastermind_site.backups import dumps
from mastermind_site.backups.archive import Contents, Refused

# These tables change even when nobody plays, so a change in them does not call for a backup.
_UNIMPORTANT = ("games_heartbeat", "games_attendance", "games_signout", "sqlite_sequence")

_OUR_TABLES = f"""
    SELECT pg_class.oid, format('%I.%I', nspname, relname) AS name
    FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
    WHERE relkind = 'r' AND pg_table_is_visible(pg_class.oid) AND relname ~ '{dumps.OUR_TABLES}'
"""
_VIEWS_OF_OUR_TABLES = f"""
    WITH RECURSIVE used AS (
        SELECT oid FROM ({_OUR_TABLES}) AS tables
        UNION
        SELECT ev_class FROM used
        JOIN pg_depend ON refobjid = used.oid AND classid = 'pg_rewrite'::regclass
        JOIN pg_rewrite ON pg_rewrite.oid = objid
    )
    SELECT format('%I.%I', nspname, relname)
    FROM used JOIN pg_class USING (oid) JOIN pg_namespace ON pg_namespace.oid = relnamespace
    WHERE relkind IN ('v', 'm')
"""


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
        """Open the database without creating it if it is missing."""
        uri = f"{sqlite_uri(self.file)}?mode={mode}"
        return closing(sqlite3.connect(uri, timeout=timeout, uri=True, isolation_level=None))

    def is_empty(self) -> bool:
        """Return whether the file is missing or empty, without opening it: that deletes its WAL."""
        return not (self.file.exists() and self.file.stat().st_size)

    def has_site(self) -> bool:
        if self.is_empty():
            return False
        with self._open() as database:
            return "games_game" in _tables(database)

    def is_in_use(self) -> bool:
        """Return whether any program has the file open. In WAL mode each one holds a lock."""
        if self.is_empty():
            return False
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


def sqlite_uri(file: PurePath) -> str:
    """Return a file's URI. SQLite refuses a host, so a UNC path's server goes into the path."""
    uri = file.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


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
        """Dump the site's tables only, since the rest of the database may not be ours to read."""
        contents: Contents = self._query(_contents)
        if not shutil.which("pg_dump"):
            by_hand = shell.join("pg_dump", "-Fc", "-f", "mastermind.dump", self._address)
            raise Refused(
                "pg_dump is not installed. Run: apt install postgresql-client. "
                f"Or keep a copy of the secret key, and where pg_dump is, run: {by_hand}"
            )
        self._dump(self._tables(), target, "--format=custom")
        self._write_script(target, Path(os.devnull))
        return contents

    def replace_with(self, dump: Path) -> None:
        """Restore a dump in one transaction. `pg_restore --clean` would leave newer tables."""
        from psycopg.sql import Identifier

        written, script = dump.with_suffix(".written"), dump.with_suffix(".sql")
        schemas = self._write_script(dump, written)
        dumps.copy_for_server(written, script, self._rows("SELECT name FROM pg_settings"))
        lacking = schemas.difference(self._rows("SELECT nspname FROM pg_namespace"))
        before = [f"CREATE SCHEMA {Identifier(schema).as_string()}" for schema in lacking]
        if tables := self._tables():
            before.append(f"DROP TABLE {', '.join(tables)} CASCADE")
        # This query fails, and rolls everything back, if the tables are outside the search path.
        after = "RESET search_path; SELECT 'games_game'::regclass"
        steps = [*(f"--command={step}" for step in before), f"--file={script}", "-c", after]
        self._psql("--single-transaction", "-v", "ON_ERROR_STOP=1", *steps)

    def save_views(self, script: Path) -> None:
        """Save the operator's views of the site's tables, which a restore would drop."""
        if views := self._rows(_VIEWS_OF_OUR_TABLES):
            self._dump(views, script, "--schema-only")

    def restore_views(self, script: Path) -> None:
        """Recreate the saved views where possible, and keep the script for any that fail."""
        if script.exists():
            self._psql("-f", script)

    def _tables(self) -> list[str]:
        return self._rows(f"SELECT name FROM ({_OUR_TABLES}) AS tables")

    def _dump(self, tables: list[str], target: Path, form: str) -> None:
        chosen = (f"--table={table}" for table in tables)
        self._run("pg_dump", form, "--no-password", *chosen, "-f", target, "-d", self._address)

    def _write_script(self, dump: Path, script: Path) -> set[str]:
        """Write the SQL that restores the site, and return the schemas that it needs."""
        listing = self._run("pg_restore", "--list", "--verbose", dump)
        selection = dumps.select(listing, self._rows("SELECT current_schema()")[0])
        chosen = dump.with_suffix(".list")
        chosen.write_text(selection.listing)
        portable = ("--no-owner", "--no-privileges", "--no-tablespaces")
        self._run("pg_restore", *portable, "--use-list", chosen, "-f", script, dump)
        return selection.schemas

    def _psql(self, *arguments: str | Path) -> None:
        self._run("psql", "-X", "--no-password", "-d", self._address, *arguments)

    def _run(self, program: str, *arguments: str | Path) -> str:
        if not shutil.which(program):
            raise Refused(f"{program} is not installed. Run: apt install postgresql-client")
        # The password goes in the environment, because other users can read a command line.
        env = os.environ | ({"PGPASSWORD": self._password} if self._password else {})
        done = subprocess.run(
            [program, *arguments], env=env, capture_output=True, encoding="utf-8", errors="replace"
        )
        if done.returncode:
            is_too_old = "unsupported version" in done.stderr or "version mismatch" in done.stderr
            advice = "Install a newer PostgreSQL client." if is_too_old else ""
            raise Refused(f"{program} failed: {done.stderr} {advice}")
        return done.stdout
