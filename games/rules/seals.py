"""The digest by which the log vouches for a sheet without giving its answers away.

Answers are few and short, so a plain hash of one could be guessed. Each is therefore hashed with a
random salt, its seal, which is kept beside the text. Erasing an answer puts its hash in the place
of its salt: the sheet's digest still checks, and nothing is left to test a guess against.
"""

from collections.abc import Collection
from hashlib import sha256

from msgspec.structs import replace

from games.rules.context import Sheet

_ERASED = "="


def digest(sheet: Sheet) -> str:
    """Empty for a sheet that was saved by a release without seals."""
    leaves = [_leaf(seal, text) for seal, text in zip(sheet.seals, sheet.answers, strict=False)]
    return _hash(f"{len(sheet.answers)} {' '.join(leaves)}") if leaves else ""


def erased(sheet: Sheet, slots: Collection[int]) -> Sheet:
    answers, seals = list(sheet.answers), list(sheet.seals)
    for slot, text in enumerate(sheet.answers):
        if text and slot in slots:
            answers[slot] = ""
            if slot < len(seals):
                seals[slot] = _ERASED + _leaf(seals[slot], text)
    return replace(sheet, answers=tuple(answers), seals=tuple(seals))


def _leaf(seal: str, text: str) -> str:
    if seal.startswith(_ERASED) and not text:
        return seal.removeprefix(_ERASED)
    return _hash(f"{seal} {text}")


def _hash(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:32]
