from typing import Literal

from django.http import HttpResponse

from common.http.downloads import attachment
from common.spreadsheets import CSV_TYPE, XLSX_TYPE, write_csv, write_xlsx
from scoring.standings.sheets import Sheet

Format = Literal["csv", "xlsx"]


def download(sheet: Sheet, title: str, format: Format) -> HttpResponse:
    if format == "csv":
        return attachment(write_csv(*sheet), CSV_TYPE, title, format)
    return attachment(write_xlsx(*sheet, sheet=title), XLSX_TYPE, title, format)
