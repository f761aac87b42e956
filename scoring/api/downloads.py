from typing import Literal

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from common.spreadsheets import CSV_TYPE, XLSX_TYPE, write_csv, write_xlsx
from scoring.standings.sheets import Sheet

Format = Literal["csv", "xlsx"]


def download(sheet: Sheet, title: str, format: Format) -> HttpResponse:
    if format == "csv":
        response = HttpResponse(write_csv(*sheet), content_type=CSV_TYPE)
    else:
        response = HttpResponse(write_xlsx(*sheet, sheet=title), content_type=XLSX_TYPE)
    filename = f"{slugify(title, allow_unicode=True)}.{format}"
    response["Content-Disposition"] = content_disposition_header(True, filename) or ""
    response["Cache-Control"] = "no-store"
    return response
