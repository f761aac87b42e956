"""Taking off what typed lists carry besides their cards: numbers, bullets, headings, titles."""

import re
from collections.abc import Sequence
from itertools import pairwise
from string import ascii_lowercase

from decks.importing.entries import LIST_WORDS, Entry
from decks.kinds import DeckKind
from decks.text import fault_in_letters
from eventlog.translation import gettext as _

_LIST = "|".join(LIST_WORDS)
# "Round 1: Animals" or "2. Runde". Not "Round-the-world trips".
LIST_HEADING = re.compile(
    rf"(?i)(?:(?:{_LIST}) ?(?:#|n[or°º]\.? ?)?(?:\d+|(?<= )[a-z])|\d+\. ?(?:{_LIST}))"
    r"(?: ?[:.–—(].*| ?- .*| -.*)?"
)
_NEVER = "never rolls|never|no|without|nie|ohne|nunca|sin|jamais|sans|sem"
_NEVER_ROLLED = re.compile(rf"(?i)(.*?) ?\((?:{_NEVER}):? ((?-i:[^a-z()]+))\)")
_LETTERING = re.compile(r"(?i)\(?([a-z]|[ivx]{2,5})[.)] (?=.)|\(?([a-z])\)(?=.)")
_ONES = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"]
_ROMAN = [ten + one for ten in ("", "x", "xx") for one in _ONES]
_MARKDOWN_HEADING = re.compile(r"#{1,6} (?!of )")  # "# of legs on a spider" is a card
# Not "1.5 litres", "10:30" or "3-letter words".
_NUMBER = re.compile(r"[#(]?([0-9]{1,5})(?: ?[.):](?: |(?![0-9]))| [-–—] )(?=.)")
_TIGHT_NUMBER = re.compile(r"([0-9]{1,5})\.(?=[0-9])")
_BARE_NUMBER = re.compile(r"#?([0-9]{1,5}) (?=.)")
_BULLET = re.compile(r"[-*+–—•·▪◦●○■□☐‣⁃➢►→✓o\uf0a7\uf0b7] (?=.)|[•▪◦●\uf0a7\uf0b7](?=.)")
_LONGEST_TITLE = 3


def strip_outline(entries: list[Entry], kind: DeckKind, warnings: list[str]) -> list[Entry]:
    numbers = _strip_letters(entries) or _strip_numbers(entries)
    _strip_bullets(entries)
    if any(entry.list_name for entry in entries):
        return entries

    headings = _headings(entries, numbers, kind)
    # What stands before the first heading, or before item 1, is the file's title.
    first = min(headings, default=numbers.index(1) if 1 in numbers else 0)
    if first > _LONGEST_TITLE or any(numbers[:first]):
        first = 0
    if not first and not headings and _first_stands_apart(entries):
        top = entries[0]
        game = re.escape(kind.english_title)
        if re.search(rf"(?i)\b(deck|prompts|categories|{game})\b", top.text):
            first = 1
        else:
            warnings.append(
                _(
                    "Row %(row)s was read as a card: “%(text)s”. If it is a title, remove it or "
                    "put a header row under it."
                )
                % {"row": top.row, "text": top.text[:60]}
            )
    warnings += [
        _("Row %(row)s was taken for a title: “%(text)s”.") % {"row": e.row, "text": e.text[:60]}
        for e in entries[:first]
    ]

    cards = []
    name = ""
    for index, entry in enumerate(entries[first:], first):
        if index in headings:
            name = headings[index]
            if not kind.has_lists or index + 1 in headings:
                warnings.append(
                    _("Row %(row)s was taken for a heading: “%(name)s”.")
                    % {"row": entry.row, "name": name[:60]}
                )
        else:
            entry.list_name = name
            cards.append(entry)
    return cards


def name_and_letters(heading: str) -> tuple[str, str]:
    """A heading may name the letters that its list never rolls: "Towns (never Q, X)"."""
    match = _NEVER_ROLLED.fullmatch(heading[:200])
    return (match[1], match[2]) if match and not fault_in_letters(match[2]) else (heading, "")


def _strip_letters(entries: Sequence[Entry]) -> list[int | None]:
    """As `_strip_numbers`, for "a) b) c)" and "i. ii. iii.". Empty if they are not so lettered."""
    found = [_LETTERING.match(entry.text) for entry in entries]
    marks = [(match[1] or match[2]).lower() if match else "" for match in found]
    for order in (["", *ascii_lowercase], _ROMAN):
        numbers = [order.index(mark) or None if mark in order else None for mark in marks]
        given = [number for number in numbers if number]
        # Not "A. Lincoln quotes" and "J. Lo songs".
        steady = sum(b in (1, a + 1) for a, b in pairwise([0, *given]))
        if 2 in given and 2 * len(given) > len(entries) and steady >= 0.8 * sum(map(bool, marks)):
            for entry, match in zip(entries, found, strict=True):
                entry.text = entry.text[match.end() :] if match else entry.text
            return numbers
    return []


def _strip_numbers(entries: Sequence[Entry]) -> list[int | None]:
    """Each entry's number, if it had one. Only numbers that count up are numbering."""
    found: list[re.Match[str] | None] = []
    for entry in entries:
        match = None if LIST_HEADING.fullmatch(entry.text) else _NUMBER.match(entry.text)
        # After item 1, "2.7 deadly sins" is item 2.
        tight = _TIGHT_NUMBER.match(entry.text)
        if tight and found and found[-1] and int(tight[1]) == int(found[-1][1]) + 1:
            match = tight
        found.append(match)
    numbers = [int(match[1]) if match else None for match in found]
    if not any(found):
        # "1 Fruits" might be "3 letter words", unless the count starts at 1 and never skips.
        found = [_BARE_NUMBER.match(entry.text) for entry in entries]
        numbers = [int(match[1]) if match else None for match in found]
        given = [number for number in numbers if number is not None]
        steady = all(b in (1, a + 1) for a, b in pairwise([0, *given]))
        if not steady or max(given, default=0) < 3 or 2 * len(given) <= len(entries):
            return [None] * len(entries)

    in_run = {
        index + step
        for index, (a, b) in enumerate(pairwise(numbers))
        if a is not None and b == a + 1
        for step in (0, 1)
    }
    numbered_throughout = 2 * sum(map(bool, found)) > len(entries) and (in_run or 1 in numbers)
    for index, (entry, match) in enumerate(zip(entries, found, strict=True)):
        if match and (numbered_throughout or index in in_run):
            entry.text = entry.text[match.end() :]
        else:
            numbers[index] = None
    return numbers


def _strip_bullets(entries: Sequence[Entry]) -> None:
    bulleted = [(entry, match) for entry in entries if (match := _BULLET.match(entry.text))]
    if 2 * len(bulleted) > len(entries):
        for entry, match in bulleted:
            entry.text = entry.text[match.end() :]


def _headings(
    entries: Sequence[Entry], numbers: Sequence[int | None], kind: DeckKind
) -> dict[int, str]:
    """The entries that head a list, by index, with the list's name."""
    headings = {}
    restarts = numbers.count(1) > 1 or (kind.has_lists and numbers[-1:] == [kind.list_size])
    blocks = _blocks(entries)
    named_blocks = kind.has_lists and len(blocks) > 1
    named_blocks &= all(len(block) == kind.list_size + 1 for block in blocks)
    starts = {block.start for block in blocks} if named_blocks else set()
    for index, entry in enumerate(entries[:-1]):
        name = entry.text.lstrip("#").strip("*:. ")
        if numbers[index] is None and (
            LIST_HEADING.fullmatch(name)
            or _MARKDOWN_HEADING.match(entry.text)
            or (restarts and numbers[index + 1] == 1)
            or index in starts
            or (kind.has_lists and name_and_letters(name)[1])
        ):
            headings[index] = name
    return headings


def _blocks(entries: Sequence[Entry]) -> list[range]:
    """The runs of entries between empty rows."""
    gaps = [index for index, (a, b) in enumerate(pairwise(entries), 1) if b.row > a.row + 1]
    return [range(start, end) for start, end in pairwise([0, *gaps, len(entries)])]


def _first_stands_apart(entries: Sequence[Entry]) -> bool:
    blocks = _blocks(entries)
    return len(blocks) > 1 and len(blocks[0]) == 1 and len(blocks[1]) > 1
