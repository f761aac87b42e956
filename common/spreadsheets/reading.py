"""From an uploaded file to tables, whatever the file's format."""

from common.spreadsheets.decoding import decode
from common.spreadsheets.delimited import read_delimited
from common.spreadsheets.problems import BadFile, check_row_count
from common.spreadsheets.tables import Columns, Table, table_of
from common.spreadsheets.workbooks import is_workbook, read_workbook


def read_table(data: bytes, filename: str, columns: Columns) -> Table:
    """The file's first table, in which the first of `columns` is sure to be found.

    The caller reports `table.errors` together with its own, and passes on `table.warnings`.
    """
    table, *others = read_tables(data, filename, columns)
    table.warnings += [f"The sheet “{other.sheet}” was left out." for other in others]
    if not table.columns:
        raise BadFile(table.errors or [table.ambiguity(columns)])
    return table


def read_tables(data: bytes, filename: str, columns: Columns, language: str = "") -> list[Table]:
    """One table for a text file, or one for each sheet of a workbook that looks like data.

    The content decides the format. The language, if known, helps with old encodings.
    """
    if not is_workbook(data):
        text, warnings = decode(data, language)
        return tables_in_text(text, filename, columns, warnings)

    sheets = [table_of(rows, columns, name) for name, rows in read_workbook(data).items()]
    longest = max((len(table.rows) for table in sheets), default=0)
    tables = _checked(
        [table for table in sheets if table.header]
        or [table for table in sheets if len(table.rows) == longest]
    )
    used = {table.sheet for table in tables}
    tables[0].warnings += [
        f"The sheet “{table.sheet}” has no header row, and was left out."
        for table in sheets
        if table.sheet not in used
    ]
    return tables


def tables_in_text(text: str, filename: str, columns: Columns, warnings: list[str]) -> list[Table]:
    table = read_delimited(text, columns, prose=not filename.lower().endswith((".csv", ".tsv")))
    table.warnings[:0] = warnings
    return _checked([table])


def _checked(tables: list[Table]) -> list[Table]:
    if not any(table.rows or table.errors for table in tables):
        raise BadFile(
            "The file has a header, but no rows."
            if tables and tables[0].header
            else "The file is empty."
        )
    check_row_count(sum(len(table.rows) for table in tables))
    return tables
