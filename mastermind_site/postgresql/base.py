from contextlib import suppress
from functools import cached_property
from typing import Any

import psycopg
from django.db import OperationalError
from django.db.backends.postgresql import base

from mastermind_site import damage
from mastermind_site.data_dir import SERVER

# A process that freezes while it holds a game must not hold up the others for long. These are
# set by statement, since PgBouncer refuses them as options of the connection.
_WHILE_SERVING = (
    "SET lock_timeout = '5s'; SET idle_in_transaction_session_timeout = '15s'; "
    f"SET application_name = '{SERVER}'"
)
# These mean a read-only database, as after a failover, or a transaction ended for idling.
_OUTAGES = (psycopg.errors.ReadOnlySqlTransaction, psycopg.errors.IdleInTransactionSessionTimeout)


class Errors(damage.Errors):
    """Reports the errors in `_OUTAGES` as outages, which Django would otherwise treat as bugs."""

    wrapper: "DatabaseWrapper"

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> None:
        if isinstance(error, _OUTAGES):
            self.wrapper.is_spoilt = True
            raise OperationalError(*error.args) from error
        super().__exit__(kind, error, traceback)


class DatabaseWrapper(base.DatabaseWrapper):
    """Fails fast in an outage, when the pool alone would make each caller wait for its timeout."""

    # True after a failure, for all threads. A direct connection is then tried before the pool.
    in_doubt = True
    serving = False
    is_spoilt = False

    @cached_property
    def wrap_database_errors(self) -> Errors:
        return Errors(self)

    def _configure_connection(self, connection: Any) -> Any:
        if self.serving:
            connection.execute(_WHILE_SERVING)
        return super()._configure_connection(connection)  # type: ignore[misc]

    def _close(self) -> None:
        # The connection is closed, because a new one may reach the new primary after a failover.
        if self.is_spoilt and self.connection is not None:
            self.connection.close()
        self.is_spoilt = False
        super()._close()  # type: ignore[misc]

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        pool: Any = self.pool  # type: ignore[attr-defined]
        if pool is None:
            return super().get_new_connection(conn_params)
        if not DatabaseWrapper.in_doubt:
            # A failure may only mean a stale pooled connection, so go on to test the server below.
            with suppress(psycopg.OperationalError):
                return self._borrow(pool, conn_params)
        psycopg.connect(**conn_params).close()
        if not pool.closed:
            pool.check()
        DatabaseWrapper.in_doubt = False
        return self._borrow(pool, conn_params)

    def _borrow(self, pool: Any, conn_params: dict[str, Any]) -> Any:
        connection = None
        try:
            connection = super().get_new_connection(conn_params)
            pool.check_connection(connection)
        except psycopg.OperationalError:
            DatabaseWrapper.in_doubt = True
            if connection:
                pool.putconn(connection)
            raise
        return connection
