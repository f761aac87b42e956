"""Log lines, for a collector or for a person. Settings name these, so no model is imported."""

import json
import logging
import re
from contextvars import ContextVar
from datetime import UTC, datetime

from common.http.encoding import rfc3339

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)

# Our own lines hold no secret, but a library's message or an exception's text might.
_SECRETS = re.compile(
    r"""
      (?<=[Bb]earer\ )[\w.~+/=-]+
    | \b(?:whsec|wnk)_[\w+/=-]+
    | (?<=://)[^/\s]+(?=@)        # a URL's username and password
    | (?<=\?)[^\s"'=]+=[^\s"']*   # a query string
    | (?<=/link\#)[\w-]+
    | (?<=DETAIL:\ ).*            # where PostgreSQL quotes a row
    """,
    re.VERBOSE,
)


def redacted(text: str) -> str:
    return _SECRETS.sub("[redacted]", text)


class Json(logging.Formatter):
    """One object a line. Give it more with `extra={"fields": {...}}`."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": rfc3339(datetime.fromtimestamp(record.created, UTC)),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": redacted(record.getMessage()),
            "request_id": request_id.get(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["exception"] = redacted(self.formatException(record.exc_info))
        return json.dumps(line, default=str)


class Text(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", datefmt="%H:%M:%S")

    def format(self, record: logging.LogRecord) -> str:
        first, newline, traceback = redacted(super().format(record)).partition("\n")
        id = request_id.get()
        return f"{first}{f' [{id}]' if id else ''}{newline}{traceback}"
