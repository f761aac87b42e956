"""Rows of cells, and finding the header among them."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence

from msgspec import Struct, field

from common.spreadsheets.problems import RowError
from eventlog.translation import gettext as _

# Each column that the caller knows, with the headings that people give it, best first. A header
# must name the first column; the rest are optional.
Columns = Mapping[str, Sequence[str]]

MAX_COLUMNS = 100
_COUNTER = re.compile(r"(#?\d+[.)]?|[a-z][.)]|[-*•·▪◦])?")


def heading_key(heading: str) -> str:
    """The same whatever a heading's case, accents and punctuation."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", heading[:80].casefold()))
    return " ".join(re.findall(r"[^\W_]+", plain.replace("ı", "i"))) or heading


class Hints(Struct, frozen=True):
    header_row: int | None = None  # if someone has said which it is; 0 for none
    key: Callable[[str], str] = heading_key  # the same for headings that mean the same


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
        """The columns that hold more than blanks, row numbers and bullets."""
        filled = sorted({i for row in self.rows for i, cell in enumerate(row.cells) if cell})
        return [i for i in filled if not _holds_numbers(self.rows, i)] or filled

    def ambiguity(self, columns: Columns) -> RowError:
        """Why a table with several columns and no plain choice cannot be read."""
        top, wanted = self.header or self.rows[0], next(iter(columns.values()))[0]
        listed = ", ".join(f"“{cell[:40]}”" for cell in top.cells if cell)
        return RowError(
            top.number,
            _(
                "There is no header that says which column to read, of %(columns)s. Choose "
                "one, or write “%(wanted)s” over it."
            )
            % {"columns": listed, "wanted": wanted},
        )


def row_of(number: int, cells: Sequence[str]) -> Row:
    stripped = [cell.strip() for cell in cells[:MAX_COLUMNS]]
    while stripped and not stripped[-1]:
        stripped.pop()
    return Row(number, stripped)


def table_of(rows: list[Row], columns: Columns, hints: Hints, sheet: str = "") -> Table:
    known = {name: list(map(hints.key, headings)) for name, headings in columns.items()}
    top = [list(map(hints.key, row.cells)) for row in rows[:30]]
    stated = next((i for i, row in enumerate(rows[:30]) if row.number == hints.header_row), None)
    index = _find_header(rows, top, known) if hints.header_row is None else stated
    if index is None:
        table = Table(rows, sheet=sheet)
        wanted, *optional = (headings[0] for headings in columns.values())
        if rows and hints.header_row is None and all(key in optional for key in top[0]):
            table.errors.append(
                RowError(
                    rows[0].number, _("The header has no “%(wanted)s” column.") % {"wanted": wanted}
                )
            )
        if len(text_columns := table.text_columns()) == 1:
            table.columns = {next(iter(columns)): text_columns[0]}
        return table

    # Files that were joined end to end repeat their header.
    body = [row for row in rows[index + 1 :] if row.cells != rows[index].cells]
    table = Table(body, rows[index], sheet=sheet)
    for name, keys in known.items():
        found = [i for key in keys for i, cell in enumerate(top[index]) if cell == key]
        if free := [i for i in found if i not in table.columns.values()]:
            # Of two likely headings, one may be over the rows' numbers.
            table.columns[name] = min(free, key=lambda i: _holds_numbers(body, i))
    table.warnings = [
        _("Row %(number)s is above the header, and was left out: “%(text)s”.")
        % {"number": row.number, "text": " ".join(row.cells)[:60]}
        for row in rows[:index]
    ]
    return table


def _find_header(rows: Sequence[Row], top: list[list[str]], known: Columns) -> int | None:
    """The early row that names the first column and the most others, and is not one of many."""
    required, every = next(iter(known.values())), {key for keys in known.values() for key in keys}
    best, most = None, 0
    for index, keys in enumerate(top):
        named = every.intersection(keys)
        apart = index == 0 or rows[index].number > rows[index - 1].number + 1
        if not keys[1:]:
            likely = index < 3 or (index < 10 and apart)
        elif not (likely := len(named) > 1 or required[0] in named):
            # A lone word, such as a role, is data if its row is like the last, or it comes again.
            wider = sum(map(bool, keys)) > sum(map(bool, top[index - 1]))
            again = any(named.intersection(other) for other in top if other != keys)
            likely = (wider or apart) and not again
        if likely and len(named) > most and named.intersection(required):
            best, most = index, len(named)
    return best


def _holds_numbers(rows: Sequence[Row], index: int) -> bool:
    return all(_COUNTER.fullmatch(row.at(index)) for row in rows)
