"""A file for the browser to save."""

from collections.abc import Sequence
from typing import Literal

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from common.spreadsheets import CSV_TYPE, XLSX_TYPE, write_csv, write_xlsx
from common.spreadsheets.writing import Cell

Format = Literal["csv", "xlsx"]


def attachment(content: bytes, media_type: str, title: str, extension: str) -> HttpResponse:
    filename = f"{slugify(title, allow_unicode=True) or 'wordnight'}.{extension}"
    disposition = content_disposition_header(True, filename)
    headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
    return HttpResponse(content, content_type=media_type, headers=headers)


def spreadsheet(
    table: tuple[Sequence[str], Sequence[Sequence[Cell]]], title: str, format: Format
) -> HttpResponse:
    """Of a header and rows."""
    if format == "csv":
        return attachment(write_csv(*table), CSV_TYPE, title, format)
    return attachment(write_xlsx(*table, sheet=title), XLSX_TYPE, title, format)
