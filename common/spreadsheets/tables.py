"""Rows of cells, and finding the header among them."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

from msgspec import Struct, field

from common.spreadsheets.problems import RowError

# Each column that the caller knows, with the headings that people give it, best first and in lower
# case. A header must name the first column; the rest are optional.
Columns = Mapping[str, Sequence[str]]

MAX_COLUMNS = 100
HEADER_SEARCH = 30


class Row(Struct, frozen=True):
    number: int  # as a spreadsheet or an editor shows it
    cells: list[str]  # stripped, and without the blank ones at the end

    def at(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


class Table(Struct):
    """The rows under the header, blank ones left out."""

    rows: list[Row]
    header: Row | None = None
    # Where each known column is. With no header: the first, if only one column holds text.
    columns: dict[str, int] = field(default_factory=dict)
    sheet: str = ""
    errors: list[RowError] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def cell(self, row: Row, column: str) -> str:
        """The row's text in a known column; blank if the file has no such column."""
        return row.at(self.columns[column]) if column in self.columns else ""

    def text_columns(self) -> list[int]:
        """The columns that hold more than blanks and row numbers."""
        width = max((len(row.cells) for row in self.rows), default=0)
        filled = [i for i in range(width) if any(row.at(i) for row in self.rows)]
        return [i for i in filled if not _holds_numbers(self.rows, i)] or filled

    def ambiguity(self, columns: Columns) -> RowError:
        """Why a table with several columns and no header cannot be read."""
        wanted = next(iter(columns.values()))[0]
        return RowError(
            self.rows[0].number,
            f"There are {len(self.text_columns())} columns, and no header that says which to read. "
            f"Add a first row with “{wanted}” over the right one.",
        )


def row_of(number: int, cells: Sequence[str]) -> Row:
    stripped = [cell.strip() for cell in cells[:MAX_COLUMNS]]
    while stripped and not stripped[-1]:
        stripped.pop()
    return Row(number, stripped)


def _find_header(rows: Sequence[Row], columns: Columns) -> int | None:
    """The index of the early row that names the first column and the most others."""
    required = next(iter(columns.values()))
    known = {heading for headings in columns.values() for heading in headings}
    best, most = None, 0
    for index, row in enumerate(rows[:HEADER_SEARCH]):
        named = known.intersection(map(_heading, row.cells))
        # One word some way down a list is more likely data than the end of a long title.
        after_title = index < 3 or (index < 10 and row.number > rows[index - 1].number + 1)
        if len(named) > most and named.intersection(required) and (after_title or row.cells[1:]):
            best, most = index, len(named)
    return best


def table_of(rows: list[Row], columns: Columns, sheet: str = "") -> Table:
    index = _find_header(rows, columns)
    if index is None:
        table = Table(rows, sheet=sheet)
        wanted, *optional = (headings[0] for headings in columns.values())
        if rows and all(_heading(cell) in optional for cell in rows[0].cells):
            table.errors.append(RowError(rows[0].number, f"The header has no “{wanted}” column."))
        if len(text_columns := table.text_columns()) == 1:
            table.columns = {next(iter(columns)): text_columns[0]}
        return table

    header = rows[index]
    # Files that were joined end to end repeat their header.
    body = [row for row in rows[index + 1 :] if row.cells != header.cells]
    table = Table(body, header, _place(columns, header, body), sheet)
    table.warnings = [
        f"Row {row.number} is above the header, and was left out: “{' '.join(row.cells)[:60]}”."
        for row in rows[:index]
    ]
    return table


def _place(columns: Columns, header: Row, body: Sequence[Row]) -> dict[str, int]:
    free = {index: _heading(cell) for index, cell in enumerate(header.cells)}
    places = {}
    for column, headings in columns.items():
        found = [index for heading in headings for index in free if free[index] == heading]
        if found:
            # Of two likely headings, one may be over the rows' numbers.
            places[column] = min(found, key=lambda index: _holds_numbers(body, index))
            del free[places[column]]
    return places


def _heading(cell: str) -> str:
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", cell[:60]).casefold())
    return " ".join(words) or cell


def _holds_numbers(rows: Sequence[Row], index: int) -> bool:
    return all(re.fullmatch(r"(#?\d+[.)]?)?", row.at(index)) for row in rows)
