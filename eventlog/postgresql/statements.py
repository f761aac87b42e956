"""Prepared statements, each run with one call to libpq.

psycopg's cursor takes over twice the time, and gives up Python's lock at every step of its wait.
It still converts the values and names the errors.
"""

from collections.abc import Sequence
from typing import Any

import psycopg
from psycopg.adapt import PyFormat, Transformer
from psycopg.errors import error_from_result
from psycopg.pq import ConnStatus, DiagnosticField, ExecStatus, TransactionStatus
from psycopg.pq.abc import PGresult

from eventlog.sql import Outcome

_MOST_KEPT = 300
_MOST_VALUES = 32  # a longer list of ids seldom comes again at just that length


class Statements:
    """Of one connection. Behind a pooler, `keeps` is false and each is planned afresh."""

    def __init__(self, connection: psycopg.Connection[Any], *, keeps: bool) -> None:
        self._connection, self._libpq = connection, connection.pgconn
        self._values = Transformer(connection)
        self._room = _MOST_KEPT if keeps else 0
        self._names: dict[tuple[str, Any], bytes] = {}

    def run(self, statement: str, params: Sequence[Any]) -> Outcome:
        libpq, convert = self._libpq, self._values
        if not self._connection.autocommit and libpq.transaction_status == TransactionStatus.IDLE:
            self._checked(libpq.exec_(b"BEGIN"))
        values: Any = convert.dump_sequence(params, [PyFormat.AUTO] * len(params))
        types, formats = convert.types or (), convert.formats
        if name := self._names.get((statement, types)) or self._prepare(statement, types):
            result = libpq.exec_prepared(name, values, formats)
        else:
            result = libpq.exec_params(_numbered(statement), values, types, formats)
        if not self._checked(result).ntuples:
            return [], result.command_tuples or 0
        convert.set_pgresult(result)
        return convert.load_rows(0, result.ntuples, tuple), result.ntuples

    def _prepare(self, statement: str, types: Sequence[int]) -> bytes | None:
        if len(self._names) >= self._room or len(types) > _MOST_VALUES:
            return None
        name = b"wordnight_%d" % len(self._names)
        self._checked(self._libpq.prepare(name, _numbered(statement), types))
        self._names[statement, types] = name
        return name

    def _checked(self, result: PGresult) -> PGresult:
        if result.status in (ExecStatus.COMMAND_OK, ExecStatus.TUPLES_OK):
            return result
        from_the_server = result.error_field(DiagnosticField.SQLSTATE)
        if self._libpq.status == ConnStatus.BAD and not from_the_server:
            raise psycopg.OperationalError(result.get_error_message())
        raise error_from_result(result)


def _numbered(statement: str) -> bytes:
    return (statement % tuple(f"${n + 1}" for n in range(statement.count("%s")))).encode()
