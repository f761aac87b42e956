"""Telling whether a name that an organizer enters is someone the league already knows."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import StrEnum
from uuid import UUID

from rapidfuzz import process
from rapidfuzz.distance import OSA

from eventlog.events import Value
from matching import unaccented

_APOSTROPHES = str.maketrans("’‘ʼ`´", "'''''")
_MOST_SUGGESTIONS = 5
_SHORTEST_WITH_A_TYPO = 4  # Ana is not Ada
_SHORTEST_WITH_TWO_TYPOS = 12


class Doubt(StrEnum):
    LISTED_TWICE = "listed_twice"
    ALREADY_ENTERED = "already_entered"
    SEVERAL_MEMBERS = "several_members"


class Identity(Value, frozen=True):
    member: UUID | None  # None: someone new
    doubt: Doubt | None


def name_key(name: str) -> str:
    """Case and the style of an apostrophe are typing. An accent may make another person."""
    return unicodedata.normalize("NFKC", name.translate(_APOSTROPHES)).casefold()


def identify(
    names: Sequence[str], known: Mapping[UUID, str], entered: Collection[UUID]
) -> Iterator[Identity]:
    """A name is a member if it fits exactly one who has not yet entered.

    `known` has the names of the league's members and of the entrants.
    """
    waiting, taken = defaultdict(list), set()
    for player, name in known.items():
        if player in entered:
            taken.add(name_key(name))
        else:
            waiting[name_key(name)].append(player)

    listed = set()
    for key in map(name_key, names):
        doubt = None
        if len(waiting[key]) > 1:
            doubt = Doubt.SEVERAL_MEMBERS
        elif key in listed:
            doubt = Doubt.LISTED_TWICE
        elif key in taken:
            doubt = Doubt.ALREADY_ENTERED
        listed.add(key)
        yield Identity(waiting[key].pop() if len(waiting[key]) == 1 else None, doubt)


def resembling(names: Sequence[str], known: Mapping[UUID, str]) -> list[tuple[UUID, ...]]:
    """For each name, those who may be meant, closest first: they differ by no more than accents,
    spacing, word order, a leading “The” or a typo. Only a person can tell whether they are."""
    exact: defaultdict[str, list[UUID]] = defaultdict(list)
    by_marks: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
    for player, name in known.items():
        spellings, marks = _spellings(name)
        for spelling in spellings:
            exact[spelling].append(player)
        by_marks[marks] += spellings

    def alike(name: str) -> tuple[UUID, ...]:
        spellings, marks = _spellings(name)
        near = [(0, spelling) for spelling in spellings]
        for spelling in spellings:
            close = process.extract(
                spelling, by_marks.get(marks, []), scorer=OSA.distance, score_cutoff=2, limit=20
            )
            near += [(int(n), other) for other, n, _ in close if n <= _typos(spelling, other)]
        found = (one for _, other in sorted(near) for one in exact[other][:_MOST_SUGGESTIONS])
        return tuple(dict.fromkeys(found))[:_MOST_SUGGESTIONS]

    return [alike(name) for name in names]


def _spellings(name: str) -> tuple[set[str], tuple[str, ...]]:
    """Its letters as typed and with the words sorted; and its numbers and initials, in which a
    difference is meant: Table 1 and Table 2, Sam K and Sam P."""
    plain = unaccented(name_key(name)).replace("'", "")
    spaced = "".join(" " if unicodedata.category(c)[0] in "PZ" else c for c in plain)
    words = spaced.removeprefix("the ").split() or [plain]
    marks = [*re.findall(r"\d+", plain), *(w for w in words if len(w) == 1 and w.isalpha())]
    return {"".join(words), "".join(sorted(words))}, tuple(sorted(marks))


def _typos(one: str, other: str) -> int:
    longest = max(len(one), len(other))
    return (longest >= _SHORTEST_WITH_A_TYPO) + (longest >= _SHORTEST_WITH_TWO_TYPOS)
