"""Reading tables as people save them, and writing tables in which text stays text."""

from common.spreadsheets.decoding import decode
from common.spreadsheets.problems import (
    MAX_BYTES,
    MAX_ROWS,
    BadFile,
    RowError,
    check_row_count,
    read_upload,
)
from common.spreadsheets.reading import read_table, read_tables, tables_in_text
from common.spreadsheets.tables import Columns, Hints, Row, Table, heading_key
from common.spreadsheets.workbooks import is_workbook
from common.spreadsheets.writing import CSV_TYPE, XLSX_TYPE, write_csv, write_xlsx

__all__ = [
    "CSV_TYPE",
    "MAX_BYTES",
    "MAX_ROWS",
    "XLSX_TYPE",
    "BadFile",
    "Columns",
    "Hints",
    "Row",
    "RowError",
    "Table",
    "check_row_count",
    "decode",
    "heading_key",
    "is_workbook",
    "read_table",
    "read_tables",
    "read_upload",
    "tables_in_text",
    "write_csv",
    "write_xlsx",
]
