"""Writing CSV and xlsx that a spreadsheet shows as written, and never runs as formulas."""

import csv
import re
from collections.abc import Iterable, Sequence
from io import BytesIO, StringIO

CSV_TYPE = "text/csv; charset=utf-8"
XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

Cell = str | int | float | None

# Text that already starts with apostrophes gets one more, so that taking one off is always right.
_FORMULA = re.compile(r"'*[=+\-@\t\r＝＋－＠]")
_XML_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def guarded(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def write_csv(header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> bytes:
    out = StringIO()
    # Quoting all text keeps it in one cell where Excel parts columns at semicolons.
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    csv.writer(out).writerow(map(guarded, header))
    writer.writerows([guarded(c) if isinstance(c, str) else c for c in row] for row in rows)
    return out.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def write_xlsx(header: Sequence[str], rows: Iterable[Sequence[Cell]], sheet: str) -> bytes:
    # openpyxl is slow to import, and most processes never write a workbook.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    page = book.create_sheet(re.sub(r"[\\/*?:\[\]']", " ", sheet)[:31].strip() or "Sheet")
    page.freeze_panes = "A2"
    body = list(rows)
    for index, column in enumerate(zip(header, *body, strict=True), 1):
        width = max(len(str(value)) for value in column)
        page.column_dimensions[get_column_letter(index)].width = min(width + 2, 70)

    def cell(value: Cell, font: Font | None = None) -> object:
        if not isinstance(value, str) or not value:
            return None if value == "" else value
        text = WriteOnlyCell(page, _XML_ESCAPE.sub("_x005F_", _NOT_IN_XML.sub(" ", value)))
        text.data_type = "s"
        text.number_format = "@"  # so that it is still text after someone edits it
        if font:
            text.font = font
        return text

    page.append([cell(name, Font(bold=True)) for name in header])
    for row in body:
        page.append([cell(value) for value in row])
    out = BytesIO()
    book.save(out)
    return out.getvalue()
