"""From an uploaded file to tables, whatever the file's format."""

from common.spreadsheets.decoding import decode
from common.spreadsheets.delimited import read_delimited
from common.spreadsheets.problems import BadFile, check_row_count, wrong_format
from common.spreadsheets.tables import Columns, Hints, Table, table_of
from common.spreadsheets.workbooks import is_workbook, read_workbook
from eventlog.translation import gettext as _

_NO_HINTS = Hints()


def read_table(data: bytes, filename: str, columns: Columns) -> Table:
    """The file's first table, in which the first of `columns` is sure to be found.

    The caller reports `table.errors` together with its own, and passes on `table.warnings`.
    """
    table, *others = read_tables(data, filename, columns)
    table.warnings += [
        _("The sheet “%(sheet)s” was left out.") % {"sheet": other.sheet} for other in others
    ]
    if not table.columns:
        raise BadFile(table.errors or [table.ambiguity(columns)])
    return table


def read_tables(
    data: bytes, filename: str, columns: Columns, hints: Hints = _NO_HINTS
) -> list[Table]:
    """One table for a text file, or one for each sheet of a workbook that looks like data."""
    if not is_workbook(data):
        text, warnings = decode(data)
        return tables_in_text(text, filename, columns, warnings, hints)

    shown, hidden = read_workbook(data)
    sheets = [table_of(rows, columns, hints, name) for name, rows in shown.items()]
    if hidden and not any(table.rows for table in sheets):
        raise BadFile(_("Every row is hidden or filtered out. Show those that you want."))
    for table in sheets:
        if numbers := hidden.get(table.sheet):
            listed = ", ".join(map(str, numbers[:10]))
            table.warnings.append(
                _("Hidden or filtered rows of “%(sheet)s” were left out: %(rows)s and more.")
                % {"sheet": table.sheet, "rows": listed}
                if numbers[10:]
                else _("Hidden or filtered rows of “%(sheet)s” were left out: %(rows)s.")
                % {"sheet": table.sheet, "rows": listed}
            )
    longest = max((len(table.rows) for table in sheets), default=0)
    tables = _checked(
        [table for table in sheets if table.header]
        or [table for table in sheets if len(table.rows) == longest]
    )
    used = {table.sheet for table in tables}
    tables[0].warnings += [
        _("The sheet “%(sheet)s” has no header row, and was left out.") % {"sheet": table.sheet}
        for table in sheets
        if table.sheet not in used
    ]
    return tables


def tables_in_text(
    text: str, filename: str, columns: Columns, warnings: list[str], hints: Hints = _NO_HINTS
) -> list[Table]:
    if text.startswith("{\\rtf"):
        raise wrong_format(_("This is a rich text document, which cannot be read."))
    prose = not filename.lower().endswith((".csv", ".tsv"))
    table = read_delimited(text, columns, hints, prose=prose)
    table.warnings[:0] = warnings
    return _checked([table])


def _checked(tables: list[Table]) -> list[Table]:
    if not any(table.rows or table.errors for table in tables):
        headed = tables and tables[0].header
        raise BadFile(
            _("The file has a header, but no rows.") if headed else _("The file is empty.")
        )
    check_row_count(sum(len(table.rows) for table in tables))
    return tables
