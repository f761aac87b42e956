"""A ruling, the order in which rulings yield to each other, and which answers they speak of."""

from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple
from uuid import UUID

from msgspec import Struct
from rapidfuzz import fuzz, process

from matching.comparing import Comparer
from matching.folding import identity
from matching.judgement import Reason, strength

Key = tuple[str, ...]

_MOST_TRIED = 6  # of the texts that rulings name, for each answer

_identity = lru_cache(maxsize=16_384)(identity)  # a card's rulings come again at every table


class Scope(IntEnum):
    """Where a ruling holds. Each outranks those before it, and all outrank the matcher."""

    CASUAL = 1  # in every game, but it only suggests: anyone can stage a casual game
    LEAGUE = 2  # in a league's later rounds
    DECK = 3  # wherever the card is dealt
    ROUND = 4  # on the card in play: at one table, at all of a tournament round, or in a room


class Author(IntEnum):
    """Who made a ruling. In one scope, each outranks those before it."""

    PLAYERS = 1
    CURATOR = 2
    REFEREE = 3  # or an organizer, or a room's host


class Ruling(Struct, frozen=True):
    """A word on a card: two answers to it match or never do, or one stands or falls."""

    texts: tuple[str, ...]  # none once they are erased
    holds: bool
    scope: Scope = Scope.DECK
    author: Author = Author.CURATOR
    card: UUID | None = None  # None: the prompt is on paper

    @property
    def rank(self) -> tuple[Scope, Author]:
        return self.scope, self.author


def key_of(texts: Iterable[str], language: str) -> Key:
    """The same in either order, and however they are capitalized or spaced."""
    return tuple(sorted(_identity(text, language) for text in texts))


class Sides:
    """The texts that rulings name, and which of them an answer is."""

    def __init__(self, texts: Iterable[str], comparer: Comparer, language: str) -> None:
        self._comparer, self._language = comparer, language
        self._written = {key: text for text in sorted(texts) if (key := self.key(text))}

    def key(self, text: str) -> str:
        return _identity(text, self._language)

    def named_by(self, answer: str) -> str | None:
        """A ruling on "violin" covers "violins" and "voilin" too, but not a synonym."""
        if (key := self.key(answer)) in self._written:
            return key
        variants = (
            (strength(reason), side)
            for side in self._worth_trying(key)
            if (reason := self._comparer.sure(answer, self._written[side]))
            and reason != Reason.SYNONYM
        )
        return max(variants, default=(0, None))[1]

    def _worth_trying(self, key: str) -> Iterable[str]:
        return self._written if key else ()


class LikelySides(Sides):
    """A card can gather hundreds of precedents, so only those like the answer are tried."""

    def _worth_trying(self, key: str) -> Iterable[str]:
        likest = process.extract(
            key, list(self._written), scorer=fuzz.WRatio, limit=_MOST_TRIED, score_cutoff=60
        )
        return [side for side, _, _ in likest]


class Ruled(NamedTuple):
    scope: Scope
    holds: bool


def ruled(
    rulings: Iterable[Ruling],
    texts: Mapping[int, str],
    comparer: Comparer,
    language: str,
    *,
    size: int,
) -> dict[tuple[int, ...], Ruled]:
    """The single answers, or the pairs, that rulings speak of, with the word of highest rank."""
    found: dict[tuple[int, ...], Ruled] = {}
    rulings = [ruling for ruling in rulings if len(ruling.texts) == size]
    for scope in sorted({ruling.scope for ruling in rulings}):
        peers, firm = [ruling for ruling in rulings if ruling.scope is scope], scope >= Scope.DECK
        written = (text for ruling in peers for text in ruling.texts)
        sides = (Sides if firm else LikelySides)(written, comparer, language)
        said = _said(peers, sides, carries_through=firm and size == 2)
        named = {i: side for i, text in texts.items() if (side := sides.named_by(text))}
        for answers in combinations(named, size):
            if (holds := said.get(frozenset(map(named.__getitem__, answers)))) is not None:
                found[answers] = Ruled(scope, holds)
    return found


def _said(
    rulings: Sequence[Ruling], sides: Sides, carries_through: bool
) -> dict[frozenset[str], bool]:
    """What holds of these sides. Where rulings of one rank clash, "no" wins.

    If they carry through, a = b and b = c make a = c. Precedents do not: no table saw that pair.
    """
    said: dict[frozenset[str], bool] = {}
    alike: dict[str, frozenset[str]] = {}
    for ruling in sorted(rulings, key=lambda ruling: (ruling.rank, not ruling.holds)):
        keys = frozenset(filter(None, map(sides.key, ruling.texts)))
        if len(keys) < len(ruling.texts):
            continue
        said[keys] = ruling.holds
        if ruling.holds and carries_through:
            ours, theirs = (alike.get(key, frozenset({key})) for key in keys)
            if ours != theirs:
                said |= dict.fromkeys(map(frozenset, product(ours, theirs)), True)
                alike |= dict.fromkeys(ours | theirs, ours | theirs)
    return said
