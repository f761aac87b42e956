"""PostgreSQL, also through a pooler that lends its connections for one transaction at a time."""

import time
from typing import Any

import psycopg
from django.conf import settings
from django.db.backends.postgresql import base

from eventlog.postgresql.statements import Statements

_TRUSTED_FOR_SECONDS = 0.005  # Django asks several times for one command


class DatabaseWrapper(base.DatabaseWrapper):
    pooled = False
    _looked_at = 0.0

    def init_connection_state(self) -> None:
        super().init_connection_state()
        # A pooler makes up the process id that it gives its client.
        [(process,)] = self.connection.execute("SELECT pg_backend_pid()")
        self.pooled = process != self.connection.info.backend_pid
        self.run_prepared = Statements(self.connection, keeps=not self.pooled).run
        if not self.pooled:
            self._limit_idling("SESSION")

    def ensure_connection(self) -> None:
        if self.connection and self.autocommit and not self.in_atomic_block and self._dropped():
            self.close()
        super().ensure_connection()

    def chunked_cursor(self) -> Any:
        """Outside a transaction, the next fetch might go to a connection without the cursor."""
        if self.pooled and not self.in_atomic_block:
            return self.cursor()
        return super().chunked_cursor()

    def _set_autocommit(self, autocommit: bool) -> None:
        super()._set_autocommit(autocommit)  # type: ignore[misc]
        if self.pooled and not autocommit:
            self._limit_idling("LOCAL")

    def _limit_idling(self, extent: str) -> None:
        """Or a process that froze, or lost its network, would keep its locks for hours."""
        if seconds := settings.IDLE_TRANSACTION_SECONDS:
            with self.wrap_database_errors:
                self.connection.execute(
                    f"SET {extent} idle_in_transaction_session_timeout = '{seconds}s'"
                )

    def _dropped(self) -> bool:
        """Costs no round trip: the server's farewell, then the hang-up, are there to be read."""
        if (now := time.monotonic()) - self._looked_at < _TRUSTED_FOR_SECONDS:
            return self.connection.closed
        self._looked_at = now
        try:
            for _ in range(2):
                self.connection.pgconn.consume_input()
        except psycopg.OperationalError:
            return True
        return False
