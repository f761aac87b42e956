"""Turning a text file's bytes into text, whichever encoding it was saved in."""

import codecs
import re
from contextlib import suppress

import charset_normalizer

from common.spreadsheets.problems import BadFile, RowError, check_size

_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
]
_OTHER_FORMATS = {
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich text document",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"\x1f\x8b": "a compressed archive",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
# What Windows saves "plain text" in, where it is not Windows-1252.
_CODE_PAGES = {
    "windows-1250": ["bs", "cs", "hr", "hu", "pl", "ro", "sk", "sl", "sq"],
    "windows-1251": ["be", "bg", "mk", "ru", "uk"],
    "windows-1253": ["el"],
    "windows-1254": ["az", "tr"],
    "windows-1255": ["he"],
    "windows-1256": ["ar", "fa", "ur"],
    "windows-1257": ["et", "lt", "lv"],
    "cp874": ["th"],
    "cp932": ["ja"],
    "cp949": ["ko"],
}
_LATIN = ["windows-1252", "mac-roman", "windows-1250", "cp850"]
_OTHER_SCRIPTS = [
    *("cp1251", "koi8_r", "cp1253", "cp1255", "cp1256", "cp874"),
    *("cp932", "euc_jp", "cp949", "gb18030", "big5"),
]
# What a wrong Latin code page leaves: rare letters, and signs or capitals inside words.
_GARBLED = re.compile(
    r"[Ÿƒˆ˜‰‹›†‡¤¦¨¬¯¸˘˙˚˛˝ˇ∂∑∏∫√≈∆◊\u2500-\u25ff]"
    r"|[a-z][À-ÖØ-ÞŠŽŒ]|[A-Z][À-ÖØ-ÞŠŽŒ][A-Z]?[a-z]"
    r"|[^\W\d][‚„¡¿£¥§©±¶¹³¼½¾×÷][^\W\d]|[a-z][‚¹³¿]|[a-z][“”•][a-z]"
)
_SAMPLE = 64 * 1024
SAVE_AS = "Save it as CSV (UTF-8) or xlsx."


def decode(data: bytes, language: str = "") -> tuple[str, list[str]]:
    """The text, with line feeds for line ends, and a warning if its encoding was guessed."""
    check_size(len(data))
    for start, name in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise BadFile(f"This is {name}, which cannot be read. {SAVE_AS}")

    declared = _unicode_encoding(data)
    encoding = declared or _code_page(data, language)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        row = error.object[: error.start].decode(encoding, "replace").count("\n") + 1
        message = f"The file is in {encoding.removesuffix('-sig')}, but this row is not. {SAVE_AS}"
        raise BadFile([RowError(row, message)]) from None
    if text.count("\0") > max(len(text) // 10, 3):
        raise BadFile(f"This is not a text file. {SAVE_AS}")

    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if declared:
        return text, []
    word = re.search(r"\w{0,20}[^\x00-\x7f]\w{0,20}", text)
    return text, [
        f"The file does not state its encoding, and was read as {encoding}. "
        f"If “{word[0] if word else ''}” looks wrong, save it as UTF-8."
    ]


def _unicode_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # In UTF-16 every space and line end has a zero byte, always on the same side.
    even, odd = data[:_SAMPLE:2].count(0), data[1:_SAMPLE:2].count(0)
    if len(data) % 2 == 0 and abs(even - odd) > max(min(len(data), _SAMPLE) // 25, 1):
        return "utf-16-be" if even > odd else "utf-16-le"
    # A few stray bytes in UTF-8 are damage to report, not a sign of another encoding.
    text = data.decode("utf-8", "replace")
    stray = text.count("\ufffd") - data.count("\ufffd".encode())
    sound = len(text) - len(text.encode("ascii", "ignore")) - stray
    return "utf-8" if sound >= stray else None


def _code_page(data: bytes, language: str) -> str:
    for encoding, languages in _CODE_PAGES.items():
        if language.partition("-")[0] in languages:
            return encoding

    sample = b"\n".join([line for line in data.splitlines() if not line.isascii()][:500])[:_SAMPLE]
    runs = [len(run) for run in re.findall(rb"[\x80-\xff]+", sample)]
    if 2 * sum(run for run in runs if run > 2) > sum(runs):
        # Whole words of high bytes: not a Latin script. Detection is reliable only for these.
        if best := charset_normalizer.from_bytes(sample, cp_isolation=_OTHER_SCRIPTS).best():
            return best.encoding
        raise BadFile(f"The file's encoding cannot be told. {SAVE_AS}")

    garbled = {}
    for encoding in _LATIN:
        with suppress(UnicodeDecodeError):
            garbled[encoding] = len(_GARBLED.findall(sample.decode(encoding)))
    return min(garbled, key=garbled.__getitem__)
