"""SQLite in WAL mode, where commits go to a log and a checkpoint copies the log into the file.

SQLite's own checkpoints run without the write lock. Before 3.51.3, one that overlaps a write on
another connection can lose that write. So they are turned off, in every process, and a commit that
finds the log too long makes a checkpoint while it holds the write lock. SQLite still makes one
when the last connection closes, which is safe because nobody else can be writing.
"""

import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

from games.runtime.database import stores_guesses
from mastermind_site import damage
from mastermind_site.backups.databases import SQLite
from mastermind_site.sqlite.write_queue import WriteQueue

# SQLite itself would make a checkpoint at about this many bytes. When the log restarts, its file is
# truncated to this size, so a longer file means that a checkpoint is due.
LONGEST_LOG = 4 * 1024 * 1024
# Seconds between tries. A long read, such as a backup, keeps the log long until it ends.
CHECKPOINT_PAUSE = 0.1
# Seconds between tries for a lock that another process holds: a tenth of the wait so far, within
# these bounds. SQLite's own pauses reach 10 ms in four tries, and most writes take less.
SHORTEST_PAUSE, LONGEST_PAUSE = 0.0005, 0.1

_WRITES = ("BEGIN IMMEDIATE", "INSERT", "UPDATE", "DELETE")
_BUSY = ("SQLITE_BUSY", "SQLITE_BUSY_RECOVERY")
_queues: dict[str, WriteQueue] = {}


class DatabaseWrapper(base.DatabaseWrapper):
    # The earliest time for the next checkpoint, shared by all threads.
    next_checkpoint = 0.0

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._held: WriteQueue | None = None
        self.execute_wrappers += [self._queue_to_write, self._retry_while_busy]

    @cached_property
    def wrap_database_errors(self) -> damage.Errors:
        return damage.Errors(self)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        database = SQLite(Path(conn_params["database"]))
        self._log = Path(f"{database.file}-wal")
        self._queue = _queues.setdefault(str(database.file), WriteQueue())
        if self._log_size() and database.is_empty():
            # SQLite would make a new file and delete the log, which holds the latest commits.
            raise sqlite3.OperationalError(damage.EMPTY)
        connection = super().get_new_connection(conn_params)
        connection.execute("PRAGMA wal_autocheckpoint = 0")
        connection.execute(f"PRAGMA journal_size_limit = {LONGEST_LOG}")
        connection.execute("PRAGMA busy_timeout = 0")
        return connection

    def _commit(self) -> None:
        super()._commit()  # type: ignore[misc]
        if time.monotonic() >= DatabaseWrapper.next_checkpoint and self._log_size() > LONGEST_LOG:
            DatabaseWrapper.next_checkpoint = time.monotonic() + CHECKPOINT_PAUSE
            self.checkpoint()
        self._leave_queue()

    def _rollback(self) -> None:
        super()._rollback()  # type: ignore[misc]
        self._leave_queue()

    def _close(self) -> None:
        try:
            super()._close()  # type: ignore[misc]
        finally:
            self._leave_queue()

    def _queue_to_write(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        """Run a statement. If it takes the write lock, hold the queue until the lock is free."""
        if self._held is None and sql.startswith(_WRITES):
            timeout = self.settings_dict["OPTIONS"]["timeout"]
            if not self._queue.acquire(timeout, urgent=stores_guesses()):
                raise OperationalError("database is locked")
            self._held = self._queue
        try:
            return execute(sql, *rest)
        finally:
            if self._held is not None and not self.connection.in_transaction:
                self._leave_queue()

    def _retry_while_busy(self, execute: Callable[..., Any], *statement: Any) -> Any:
        started = time.monotonic()
        while True:
            try:
                return execute(*statement)
            except OperationalError as error:
                waited = time.monotonic() - started
                is_busy = getattr(error.__cause__, "sqlite_errorname", None) in _BUSY
                if not is_busy or waited >= self.settings_dict["OPTIONS"]["timeout"]:
                    raise
            time.sleep(min(max(waited / 10, SHORTEST_PAUSE), LONGEST_PAUSE))

    def _leave_queue(self) -> None:
        if self._held is not None:
            self._held.release()
            self._held = None

    def checkpoint(self) -> None:
        """Try a checkpoint without waiting. If the database is busy, a later commit tries again."""
        # A connection cannot checkpoint inside a transaction, so a second one holds the write lock.
        # FULL mode would not do: it takes the lock itself, but goes on without it if it is busy.
        with (
            suppress(sqlite3.Error),
            closing(sqlite3.connect(self.settings_dict["NAME"], timeout=0)) as holder,
        ):
            holder.execute("BEGIN IMMEDIATE")
            self.connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()

    def _log_size(self) -> int:
        try:
            return self._log.stat().st_size
        except OSError:
            return 0
