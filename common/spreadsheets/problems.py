"""The limits on an upload, and how a file is refused."""

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from eventlog.errors import Invalid, TooLarge

MAX_BYTES = 5 * 1024 * 1024
MAX_ROWS = 20_000
# Titles, headers and wrapped cells are not rows of data, but are only told apart by reading them.
MAX_RAW_ROWS = MAX_ROWS * 3 // 2
SAVE_AS = "Save it as CSV (UTF-8) or xlsx."


class RowError(Struct, frozen=True):
    row: int | None  # as a spreadsheet numbers it; None for the file as a whole
    message: str

    def __str__(self) -> str:
        return f"Row {self.row}: {self.message}" if self.row else self.message


class BadFile(Invalid):
    """Every fault in a file, each with its row."""

    def __init__(self, errors: str | Sequence[RowError]) -> None:
        self.errors = [RowError(None, errors)] if isinstance(errors, str) else list(errors)
        more = f" ({len(self.errors):,} errors in all)" if len(self.errors) > 1 else ""
        super().__init__("file", f"{self.errors[0]}{more}")
        self.extra["errors"] = [
            {"field": "file", "row": error.row, "message": error.message} for error in self.errors
        ]


class Readable(Protocol):
    def read(self, size: int, /) -> bytes: ...


def read_upload(file: Readable) -> bytes:
    """The file's bytes, without reading past the limit."""
    data = file.read(MAX_BYTES + 1)
    check_size(len(data))
    return data


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise TooLarge(f"The file is larger than {MAX_BYTES >> 20} MiB. Split it in two.")


def check_row_count(count: int, limit: int = MAX_ROWS) -> None:
    if count > limit:
        raise TooLarge(f"The file has more than {MAX_ROWS:,} rows. Split it in two.")
