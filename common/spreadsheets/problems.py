"""The limits on an upload, and how a file is refused."""

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from common.wording import numeral
from eventlog.errors import Invalid, TooLarge
from eventlog.translation import gettext as _

MAX_BYTES = 5 * 1024 * 1024
MAX_ROWS = 20_000
# Titles, headers and wrapped cells are not rows of data, but are only told apart by reading them.
MAX_RAW_ROWS = MAX_ROWS * 3 // 2


class RowError(Struct, frozen=True):
    row: int | None  # as a spreadsheet numbers it; None for the file as a whole
    message: str

    def __str__(self) -> str:
        return (
            _("Row %(row)s: %(message)s") % {"row": self.row, "message": self.message}
            if self.row
            else self.message
        )


class BadFile(Invalid):
    """Every fault in a file, each with its row."""

    def __init__(self, errors: str | Sequence[RowError]) -> None:
        self.errors = [RowError(None, errors)] if isinstance(errors, str) else list(errors)
        first, count = str(self.errors[0]), len(self.errors)
        super().__init__(
            "file",
            _("%(error)s (%(count)s errors in all)") % {"error": first, "count": numeral(count)}
            if count > 1
            else first,
        )
        self.extra["errors"] = [
            {"field": "file", "row": error.row, "message": error.message} for error in self.errors
        ]


def wrong_format(cause: str) -> BadFile:
    return BadFile(" ".join([cause, _("Save it as CSV (UTF-8) or xlsx.")]))


class Readable(Protocol):
    def read(self, size: int, /) -> bytes: ...


def read_upload(file: Readable) -> bytes:
    """The file's bytes, without reading past the limit."""
    data = file.read(MAX_BYTES + 1)
    check_size(len(data))
    return data


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise TooLarge(
            _("The file is larger than %(size)s MiB. Split it in two.") % {"size": MAX_BYTES >> 20}
        )


def check_row_count(count: int, limit: int = MAX_ROWS) -> None:
    if count > limit:
        raise TooLarge(
            _("The file has more than %(max_rows)s rows. Split it in two.")
            % {"max_rows": numeral(MAX_ROWS)}
        )
