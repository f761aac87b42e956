"""A ruling, the order in which rulings yield to each other, and which answers they speak of."""

from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum
from itertools import combinations, product
from uuid import UUID

from msgspec import Struct
from rapidfuzz import fuzz, process

from matching.comparing import Comparer
from matching.folding import identity
from matching.judgement import Reason, strength

Key = tuple[str, ...]

_MOST_TRIED = 6  # for each answer, of the hundreds of precedents that a card can gather


class Scope(IntEnum):
    """Where a ruling holds. Each outranks those before it, and all outrank the matcher."""

    CASUAL = 1  # in every game, but it only suggests: anyone can stage a casual game
    LEAGUE = 2  # in a league's later rounds
    DECK = 3  # wherever the card is dealt
    ROUND = 4  # on the card in play: at one table, at all of a tournament round, or in a room


class Author(IntEnum):
    """Who made a ruling. In one scope, each outranks those before it."""

    JURY = 1  # the few in a room who were dealt the question
    PLAYERS = 2
    CURATOR = 3
    REFEREE = 4  # or an organizer, or a room's host


class Ruling(Struct, frozen=True):
    """A word on a card: two answers to it match or never do, or one stands or falls."""

    texts: tuple[str, ...]  # none once they are erased
    holds: bool
    scope: Scope = Scope.DECK
    author: Author = Author.CURATOR
    card: UUID | None = None  # None: the prompt is on paper


def key_of(texts: Iterable[str], language: str) -> Key:
    """The same in either order, and however they are capitalized or spaced."""
    return tuple(sorted(identity(text, language) for text in texts))


class Sides:
    """The texts that rulings name, and which of them an answer is."""

    def __init__(
        self, texts: Iterable[str], comparer: Comparer, language: str, try_all: bool = True
    ) -> None:
        self._comparer, self._language, self._try_all = comparer, language, try_all
        self._written = {key: text for text in sorted(texts) if (key := self.key(text))}

    def key(self, text: str) -> str:
        return identity(text, self._language)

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
        if not key or self._try_all:
            return self._written if key else ()
        likest = process.extract(
            key, list(self._written), scorer=fuzz.WRatio, limit=_MOST_TRIED, score_cutoff=60
        )
        return [side for side, _, _ in likest]


def ruled(
    rulings: Iterable[Ruling],
    texts: Mapping[int, str],
    comparer: Comparer,
    language: str,
    *,
    size: int,
) -> dict[tuple[int, ...], Ruling]:
    """The single answers, or the pairs, that rulings speak of, with the word of highest rank."""
    found: dict[tuple[int, ...], Ruling] = {}
    rulings = [ruling for ruling in rulings if len(ruling.texts) == size]
    for scope in sorted({ruling.scope for ruling in rulings}):
        peers, firm = [ruling for ruling in rulings if ruling.scope is scope], scope >= Scope.DECK
        written = (text for ruling in peers for text in ruling.texts)
        sides = Sides(written, comparer, language, try_all=firm)
        said = _said(peers, sides, carries_through=firm and size == 2)
        named = {i: side for i, text in texts.items() if (side := sides.named_by(text))}
        for answers in combinations(named, size):
            if word := said.get(frozenset(map(named.__getitem__, answers))):
                found[answers] = word
    return found


def _said(
    rulings: Sequence[Ruling], sides: Sides, carries_through: bool
) -> dict[frozenset[str], Ruling]:
    """Of one scope's rulings. Where authors of one rank clash, "no" wins.

    If they carry through, a = b and b = c make a = c. Precedents do not: no table saw that pair.
    """
    said: dict[frozenset[str], Ruling] = {}
    alike: dict[str, frozenset[str]] = {}
    for ruling in sorted(rulings, key=lambda ruling: (ruling.author, not ruling.holds)):
        keys = frozenset(filter(None, map(sides.key, ruling.texts)))
        if len(keys) < len(ruling.texts):
            continue
        said[keys] = ruling
        if ruling.holds and carries_through:
            ours, theirs = (alike.get(key, frozenset({key})) for key in keys)
            if ours != theirs:
                said |= dict.fromkeys(map(frozenset, product(ours, theirs)), ruling)
                alike |= dict.fromkeys(ours | theirs, ours | theirs)
    return said
