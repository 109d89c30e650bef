from contextlib import suppress
from typing import Any

import psycopg
from django.db.backends.postgresql import base


class DatabaseWrapper(base.DatabaseWrapper):
    """In an outage the bare pool makes every caller wait out its timeout, one after another."""

    # Shared by all threads. While it is set, a direct connection is tried before the pool.
    in_doubt = True

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        pool: Any = self.pool  # type: ignore[attr-defined]
        if pool is None:
            return super().get_new_connection(conn_params)
        if not DatabaseWrapper.in_doubt:
            # A dead connection may be left over from a restart that has since finished.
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
