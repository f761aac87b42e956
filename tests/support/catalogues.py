"""The gettext catalogues, and a pseudo-language made from them."""

import re
from pathlib import Path

import polib

ROOT = Path(__file__).parents[2]
LOCALE = ROOT / "config/locale"
CATALOGUES = sorted(LOCALE.glob("*/LC_MESSAGES/*.po"))
# Python's and the pages' placeholders, and a template's markup.
PLACEHOLDER = re.compile(r"(%\(\w+\)[\d.]*[a-z]|%[sd%]|\{\w*\}|</?[a-z]+[^>]*>|&\w+;)")

# Russian's code, so that Django's own messages, dates and lists have no Latin letter either.
PSEUDO = "ru"
_PLURALS = (
    "nplurals=3; plural=n%10==1 && n%100!=11 ? 0"
    " : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2;"
)
_LATIN, _CYRILLIC = "abcdefghijklmnopqrstuvwxyz", "абцдефгхийклмнопщрстувшжыз"
_LETTERS = str.maketrans(_LATIN + _LATIN.upper(), _CYRILLIC + _CYRILLIC.upper())


def write_pseudo_language(folder):
    (messages := folder / PSEUDO / "LC_MESSAGES").mkdir(parents=True)
    for path in LOCALE.glob("de/LC_MESSAGES/*.po"):
        catalogue = polib.pofile(path)
        catalogue.metadata["Plural-Forms"] = _PLURALS
        for entry in catalogue:
            if entry.msgid_plural:
                forms = entry.msgid, entry.msgid_plural, entry.msgid_plural
                entry.msgstr_plural = dict(enumerate(map(_disguised, forms)))
            else:
                entry.msgstr = _disguised(entry.msgid)
        catalogue.save_as_mofile(messages / f"{path.stem}.mo")


def _disguised(message):
    parts = PLACEHOLDER.split(message)
    return "".join(part if at % 2 else part.translate(_LETTERS) for at, part in enumerate(parts))
