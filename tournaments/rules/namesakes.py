"""Telling whether a name that an organizer enters is someone the league already knows."""

import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import StrEnum
from uuid import UUID

from eventlog.events import Value

_APOSTROPHES = str.maketrans("’‘ʼ`´", "'''''")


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
