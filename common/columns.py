"""Showing an uploader the columns of their file, and taking their choice among them."""

import re
from collections.abc import Iterable, Sequence
from typing import Annotated, Literal

from django.utils.translation import gettext as _
from msgspec import Meta, Struct, to_builtins

from common.http.parsing import DryRun
from common.spreadsheets import BadFile, Row, RowError, Table, heading_key, is_workbook, read_upload
from common.spreadsheets.problems import Readable

ColumnChoice = Annotated[str, Meta(max_length=200)]
Encoding = Literal[
    "windows-1250", "windows-1251", "windows-1252", "windows-1253", "windows-1254", "windows-1255",
    "windows-1256", "windows-1257", "cp932", "cp949", "gb18030", "big5", "mac-roman", "cp850",
]  # fmt: skip

_LETTERS = [a + b for a in ("", *"ABC") for b in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"]
_PLACE = re.compile("[A-C]?[A-Z]|[a-z]|[1-9][0-9]?")
_SHOWN_ROWS, _SHOWN_LENGTH = 5, 80


class FileOptions(DryRun):
    header_row: Annotated[
        Annotated[int, Meta(ge=0, le=1000)] | None,
        Meta(description="The row of headings, or 0 for none. Found if not given."),
    ] = None
    encoding: Annotated[
        Encoding | None, Meta(description="Of a text file, if the preview's guess is wrong.")
    ] = None

    def read(self, file: Readable) -> bytes:
        data = read_upload(file)
        if self.encoding is None or is_workbook(data):
            return data
        try:
            return data.decode(self.encoding).encode()
        except UnicodeDecodeError:
            raise BadFile(
                _("The file is not in %(encoding)s. Choose another.") % {"encoding": self.encoding}
            ) from None


class FileColumn(Struct):
    letter: str
    heading: str
    sample: Annotated[list[str], Meta(description="Its cells in the first rows.")]


class Layout(Struct):
    """How a file's rows and columns were read."""

    header_row: Annotated[int, Meta(description="0 if there is none.")]
    first_row: Annotated[int, Meta(description="The first row of data.")]
    columns: list[FileColumn]
    chosen: Annotated[list[str], Meta(description="The letters of those that were read.")]


def layout_of(table: Table, chosen: Iterable[int] = ()) -> Layout:
    header, shown = table.header or Row(0, []), table.rows[:_SHOWN_ROWS]
    columns = [
        FileColumn(
            letter_of(i), header.at(i)[:_SHOWN_LENGTH], [row.at(i)[:_SHOWN_LENGTH] for row in shown]
        )
        for i in range(_width(table))
    ]
    return Layout(
        header.number, shown[0].number if shown else 0, columns, [*map(letter_of, chosen)]
    )


def letter_of(index: int) -> str:
    return _LETTERS[index]


def headings_among(choices: Iterable[str]) -> list[str]:
    """Whoever chooses a column by its heading has also said which row the header is."""
    return [choice for choice in choices if choice and not _PLACE.fullmatch(choice)]


def index_of(table: Table, choice: str) -> int:
    """The column with this letter, number or heading."""
    if _PLACE.fullmatch(choice):
        index = int(choice) - 1 if choice.isdigit() else _LETTERS.index(choice.upper())
        if index < _width(table):
            return index
    headings = [heading_key(cell) for cell in table.header.cells] if table.header else []
    if heading_key(choice) not in headings:
        raise unclear(table, _("There is no column “%(choice)s”.") % {"choice": choice})
    return headings.index(heading_key(choice))


def unclear(table: Table, cause: str) -> BadFile:
    """A refusal that lists the columns."""
    top = table.header or table.rows[0]
    columns = ", ".join(f"{letter_of(i)} “{cell[:40]}”" for i, cell in enumerate(top.cells) if cell)
    listed = _("The columns are %(columns)s.") % {"columns": columns}
    return refusal(table, [RowError(top.number, f"{cause} {listed}")])


def refusal(table: Table, errors: Sequence[RowError], chosen: Iterable[int] = ()) -> BadFile:
    """With the layout, so that whoever sent the file can choose other columns."""
    bad = BadFile(errors)
    bad.extra["layout"] = to_builtins(layout_of(table, chosen))
    return bad


def _width(table: Table) -> int:
    return max(len(row.cells) for row in [table.header or Row(0, []), *table.rows])
