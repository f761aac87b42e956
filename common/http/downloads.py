"""A file for the browser to save."""

from collections.abc import Sequence
from typing import Annotated, Literal

from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from msgspec import Meta

from common.http.languages import supported
from common.http.parsing import Query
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


Lang = Annotated[
    str,
    Meta(max_length=35, description="In place of `Accept-Language`, which a link cannot set."),
]


class InLanguage(Query):
    lang: Lang = ""


def answer_in(request: HttpRequest, lang: str) -> None:
    """For the rest of the request, if it is one of our languages."""
    if language := supported(lang):
        request.LANGUAGE_CODE = language
        translation.activate(language)
