"""Numbers and lists as the reader's language writes them. Pure, so that rules can use them."""

from collections.abc import Sequence

from eventlog.translation import pgettext


def numeral(number: float) -> str:
    marks = {
        # Translators: the mark in 2,000.
        ",": pgettext("thousands separator", ","),
        # Translators: the mark in 2.5.
        ".": pgettext("decimal separator", "."),
    }
    return f"{number:,.10g}".translate(str.maketrans(marks))


def listed(words: Sequence[str]) -> str:
    if len(words) < 2:
        return "".join(words)
    parts = {"others": ", ".join(words[:-1]), "last": words[-1]}
    # Translators: as in "Ana, Ben and Cy".
    return pgettext("end of a list", "%(others)s and %(last)s") % parts
