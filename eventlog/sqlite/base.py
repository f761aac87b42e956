"""SQLite has one writer, and makes the others sleep and retry, which can starve one for most of
a second. Here the threads of a process queue on a lock instead."""

import threading
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any
from uuid import UUID

from django.db import OperationalError
from django.db.backends.sqlite3 import base, features

from eventlog import private_files
from eventlog.sql import Outcome

_writer = threading.Lock()
# As Django stores them.
_STORED: dict[type, Callable[[Any], str]] = {
    UUID: lambda id: id.hex,
    datetime: lambda moment: str(moment.astimezone(UTC)).removesuffix("+00:00"),
}


class DatabaseFeatures(features.DatabaseFeatures):
    minimum_database_version = (3, 35)  # for RETURNING


class DatabaseWrapper(base.DatabaseWrapper):
    features_class = DatabaseFeatures
    read_only = False
    _writing = False

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if not self.is_in_memory_db():
            file = private_files.create(Path(conn_params["database"]))
            # SQLite gives these the database's mode, but only when it makes them.
            for suffix in ("-wal", "-shm", "-journal"):
                private_files.restrict(file.with_name(file.name + suffix))
        return super().get_new_connection(conn_params)

    def run_prepared(self, statement: str, params: Sequence[Any]) -> Outcome:
        values = [_STORED[type(each)](each) if type(each) in _STORED else each for each in params]
        cursor = self.connection.execute(statement.replace("%s", "?"), values)
        return cursor.fetchall(), cursor.rowcount

    def _start_transaction_under_autocommit(self) -> None:
        if self.read_only:
            self.cursor().execute("BEGIN DEFERRED")
            return
        if not _writer.acquire(timeout=self.settings_dict["OPTIONS"]["timeout"]):
            raise OperationalError("database is locked")
        self._writing = True
        try:
            self.cursor().execute("BEGIN IMMEDIATE")
        except BaseException:
            self._let_the_next_write()
            raise

    def _savepoint(self, sid: str) -> None:
        """Without Django's cursor, which costs more than the statement. Each sheet has one."""
        with self.wrap_database_errors:
            self.connection.execute(f"SAVEPOINT {sid}")

    def _savepoint_commit(self, sid: str) -> None:
        with self.wrap_database_errors:
            self.connection.execute(f"RELEASE {sid}")

    def _commit(self) -> None:
        # If this raises, Django rolls back, and that releases the lock.
        super()._commit()  # type: ignore[misc]
        self._let_the_next_write()

    def _rollback(self) -> None:
        try:
            super()._rollback()  # type: ignore[misc]
        finally:
            self._let_the_next_write()

    def _close(self) -> None:
        try:
            super()._close()  # type: ignore[misc]
        finally:
            self._let_the_next_write()

    def _let_the_next_write(self) -> None:
        if self._writing:
            self._writing = False
            _writer.release()
