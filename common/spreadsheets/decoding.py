"""Turning a text file's bytes into text, whichever encoding it was saved in."""

import re

import chardet

from common.spreadsheets.problems import MAX_BYTES, SAVE_AS, BadFile, RowError, check_size

# What spreadsheets and editors save in. A few names are too little to tell rarer ones from these.
_ENCODINGS = [
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "mac-roman"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp874"),
    *("koi8-r", "cp932", "euc_jp", "cp949", "gb18030", "big5"),
]


def decode(data: bytes, language: str = "") -> tuple[str, list[str]]:
    """The text, with line feeds for line ends, and a warning if its encoding was guessed."""
    check_size(len(data))
    found = chardet.detect(data, max_bytes=MAX_BYTES, include_encodings=_ENCODINGS)
    if not (encoding := found["encoding"]):
        kind = str(found["mime_type"]).partition("/")[2].upper()
        kind = kind.replace("OCTET-STREAM", "binary, as old or password-protected Office files are")
        raise BadFile(f"This is not a text file: it is {kind}. {SAVE_AS}")
    try:
        text = re.sub("\r\n?", "\n", data.decode(encoding)).lstrip("\ufeff").rstrip("\x1a")
    except UnicodeDecodeError as error:
        row = error.object.count(b"\n", 0, error.start) + 1
        raise BadFile([RowError(row, f"This row is not valid {encoding}. {SAVE_AS}")]) from None
    if text.isascii() or encoding.lower().startswith("utf"):
        return text, []
    words = " ".join([word[:20] for word in dict.fromkeys(text.split()) if not word.isascii()][:5])
    guess = f"The file does not state its encoding, and was read as {encoding}."
    return text, [f"{guess} If “{words}” looks wrong, save it as UTF-8."]
