"""Turning a text file's bytes into text, whichever encoding it was saved in."""

import codecs
import re

import chardetng_py

from common.spreadsheets.problems import BadFile, RowError, check_size, wrong_format
from eventlog.translation import gettext as _


def decode(data: bytes) -> tuple[str, list[str]]:
    """The text, with line feeds for line ends, and a warning if its encoding was guessed."""
    check_size(len(data))
    encoding = _stated(data) or chardetng_py.detect(data)
    try:
        text = re.sub("\r\n?", "\n", data.decode(encoding)).lstrip("\ufeff").rstrip("\x1a")
    except UnicodeDecodeError as error:
        row = len((data[: error.start] + b".").splitlines())
        message = _(
            "This row has a character that is not %(encoding)s, as the rest is. Retype it."
        ) % {"encoding": encoding}
        raise BadFile([RowError(row, message)]) from None
    if text.count("\0") > 2 or text.startswith("%PDF"):
        raise wrong_format(_("This is not a text file, but perhaps a PDF or an old workbook."))
    if encoding.startswith("UTF"):
        return text, []
    words = " ".join([word[:20] for word in dict.fromkeys(text.split()) if not word.isascii()][:5])
    # Translators: keep "UTF-8" as it is. The page looks for it.
    return text, [
        _(
            "The file does not state its encoding, and was read as %(encoding)s. If "
            "“%(words)s” looks wrong, save it as UTF-8."
        )
        % {"encoding": encoding, "words": words}
    ]


def _stated(data: bytes) -> str | None:
    """The detector knows no UTF-16, and would garble all of a UTF-8 file for one stray byte."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "UTF-16"
    sound = data.decode(errors="ignore")
    accents, strays = (
        len(sound) - len(sound.encode("ascii", "ignore")),
        len(data) - len(sound.encode()),
    )
    return "UTF-8" if accents >= strays or data.startswith(codecs.BOM_UTF8) else None
