"""Turning a text file's bytes into text, whichever encoding it was saved in."""

import codecs
import re

import chardetng_py

from common.spreadsheets.problems import SAVE_AS, BadFile, RowError, check_size


def decode(data: bytes) -> tuple[str, list[str]]:
    """The text, with line feeds for line ends, and a warning if its encoding was guessed."""
    check_size(len(data))
    encoding = _stated(data) or chardetng_py.detect(data)
    try:
        text = re.sub("\r\n?", "\n", data.decode(encoding)).lstrip("\ufeff").rstrip("\x1a")
    except UnicodeDecodeError as error:
        row = len((data[: error.start] + b".").splitlines())
        message = f"This row has a character that is not {encoding}, as the rest is. Retype it."
        raise BadFile([RowError(row, message)]) from None
    if text.count("\0") > 2 or text.startswith("%PDF"):
        raise BadFile(f"This is not a text file, but perhaps a PDF or an old workbook. {SAVE_AS}")
    if encoding.startswith("UTF"):
        return text, []
    words = " ".join([word[:20] for word in dict.fromkeys(text.split()) if not word.isascii()][:5])
    guess = f"The file does not state its encoding, and was read as {encoding}."
    return text, [f"{guess} If “{words}” looks wrong, save it as UTF-8."]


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
