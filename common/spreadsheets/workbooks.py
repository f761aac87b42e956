"""Reading xlsx, with its size checked before any of it is parsed.

openpyxl streams rows. calamine is faster, but allocates the whole rectangle that the cells span,
so one stray cell in a far corner would take the server's memory.
"""

import re
import warnings
from collections.abc import Iterator
from datetime import datetime, time
from io import BytesIO
from itertools import count
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from common.spreadsheets.problems import (
    MAX_RAW_ROWS,
    check_row_count,
    check_size,
    wrong_format,
)
from common.spreadsheets.tables import MAX_COLUMNS, Row, row_of
from eventlog.errors import Refusal, TooLarge
from eventlog.translation import gettext as _

_MAX_UNPACKED = 40 * 1024 * 1024
_MAX_PARTS = 1000
_MAX_TAGS = 1_500_000
_LAST_ROW = 1_048_576
_FILLED_ROW = re.compile(rb"</(?:v|is)></c>(?:<c [^<>]*/>)*+</row>")
_UNCOMPUTED_FORMULA = re.compile(
    rb'<c (?![^<>]*t="str")[^<>]*><f>[^<>]*</f>(?:<v ?/>|<v></v>)?</c>'
)
_ROW_TAG = re.compile(rb"<(?:\w+:)?row\b[^<>]*>")
_ROW_NUMBER = re.compile(rb"""\sr=["'](\d+)""")
_HIDDEN = re.compile(rb"""\s(?:hidden=["'](?:1|true)|ht=["']0(?:\.0+)?)["']""")

_Place = tuple[str, int, bool]  # a row's sheet and number, and whether it is hidden


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def read_workbook(data: bytes) -> tuple[dict[str, list[Row]], dict[str, list[int]]]:
    """By visible sheet: the rows that it shows, and the numbers of those that it hides."""
    check_size(len(data))
    try:
        uncomputed = _inspect(data)
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions that we skip
            return _sheets(data, uncomputed)
    except Refusal:
        raise
    except Exception as error:  # zipfile, zlib, expat and openpyxl each have several of their own
        raise wrong_format(_("This workbook is damaged, and cannot be opened.")) from error


def _inspect(data: bytes) -> bool:
    """Refuse what would be costly to parse. True if some formula has no stored value."""
    too_large = TooLarge(_("The workbook unpacks to more than can be read. Save one sheet as CSV."))
    with ZipFile(BytesIO(data)) as archive:
        parts = archive.infolist()
        if len(parts) > _MAX_PARTS or sum(part.file_size for part in parts) > _MAX_UNPACKED:
            raise too_large
        packed_as_xlsx = all(part.compress_type in (ZIP_STORED, ZIP_DEFLATED) for part in parts)
        if not packed_as_xlsx or not any(part.filename.startswith("xl/") for part in parts):
            raise wrong_format(_("This is an archive or a document, but not an xlsx workbook."))
        # A part may understate its size, so ask for no more than it states.
        content = b"".join(archive.open(part).read(part.file_size) for part in parts)
    if content.count(b"<") > _MAX_TAGS or b"<!ENTITY" in content:
        raise too_large
    check_row_count(len(_FILLED_ROW.findall(content)), MAX_RAW_ROWS)
    return bool(_UNCOMPUTED_FORMULA.search(content))


def _sheets(data: bytes, uncomputed: bool) -> tuple[dict[str, list[Row]], dict[str, list[int]]]:
    found = dict(_filled_rows(data, values=True))
    if uncomputed:
        # A program that writes "=1+1" stores a formula with no value. Its text is all there is.
        found = {at: typed | found.get(at, {}) for at, typed in _filled_rows(data, values=False)}
    sheets: dict[str, list[Row]] = {}
    hidden: dict[str, list[int]] = {}
    for (sheet, number, is_hidden), cells in found.items():
        row = row_of(number, [_text(cells.get(i, "")) for i in range(max(cells) + 1)])
        if row.cells and is_hidden:
            hidden.setdefault(sheet, []).append(number)
        elif row.cells:
            sheets.setdefault(sheet, []).append(row)
    return sheets, hidden


def _filled_rows(data: bytes, *, values: bool) -> Iterator[tuple[_Place, dict[int, Any]]]:
    """Each row's place, and its cells by column."""
    import openpyxl  # slow to import, and most processes never read a workbook

    book = openpyxl.load_workbook(BytesIO(data), read_only=True, data_only=values, keep_links=False)
    seen, filled = count(1), count(1)
    for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
        sheet.reset_dimensions()  # some programs state them wrongly
        hidden = set(_hidden_rows(sheet))
        for number, row in enumerate(sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True), 1):
            check_row_count(next(seen), 2 * _LAST_ROW)
            if row.count(None) < len(row):
                check_row_count(next(filled), MAX_RAW_ROWS)
                place = sheet.title, number, number in hidden
                yield place, {i: v for i, v in enumerate(row) if v is not None}


def _hidden_rows(sheet: Any) -> Iterator[int]:
    """A filter hides rows in the same way. openpyxl does not tell of either while it streams."""
    with sheet._get_source() as source:
        number = 0
        for tag in _ROW_TAG.findall(source.read()):
            number = int(stated[1]) if (stated := _ROW_NUMBER.search(tag)) else number + 1
            if _HIDDEN.search(tag):
                yield number


def _text(value: object) -> str:
    match value:
        case str():
            return value.replace("_x000D_", "").replace("_x005F_", "_")
        case float() if value.is_integer():
            return str(int(value))
        case datetime() if value.time() == time.min:
            return value.date().isoformat()
        case _:
            return str(value)
