"""Writing many rows at once. Through the ORM, building them would take most of a rebuild."""

from collections.abc import Sequence
from typing import Any

from eventlog import sql
from eventlog.models import ProjectedRow

_ROWS_PER_STATEMENT = 500


def upsert(
    table: type[ProjectedRow],
    generation: int,
    key: Sequence[str],
    others: Sequence[str],
    rows: Sequence[Sequence[Any]],
    *,
    adding: bool = False,
) -> None:
    """Each row is its key and then its other columns, which replace or add to those stored."""
    name, unique = table._meta.db_table, ", ".join(["generation", *key])
    changes = [f"{c} = excluded.{c}" + (f" + {name}.{c}" if adding else "") for c in others]
    for start in range(0, len(rows), _ROWS_PER_STATEMENT):
        some = [(generation, *row) for row in rows[start : start + _ROWS_PER_STATEMENT]]
        sql.execute(
            f"INSERT INTO {name} ({unique}, {', '.join(others)}) "
            f"VALUES {', '.join([sql.placeholders(some[0])] * len(some))} "
            f"ON CONFLICT ({unique}) DO UPDATE SET {', '.join(changes)}",
            *(value for row in some for value in row),
        )
