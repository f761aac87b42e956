"""Applying a card's rulings to the answers that were given."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from rapidfuzz import fuzz, process

from matching.comparing import Comparer
from matching.folding import identity
from matching.judgement import AnswerRuling, Rank, Reason, Ruling, strength

_MOST_TRIED = 6  # of the texts that rulings name, for each answer

_identity = lru_cache(maxsize=16_384)(identity)  # a card's rulings come again at every table


class Ruled(NamedTuple):
    rank: Rank
    same: bool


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


def ruled_pairs(
    rulings: Sequence[Ruling], texts: Mapping[int, str], comparer: Comparer, language: str
) -> dict[tuple[int, int], Ruled]:
    """The pairs of answers that rulings speak of, each with the word of the highest rank."""
    ruled: dict[tuple[int, int], Ruled] = {}
    for rank in sorted({ruling.rank for ruling in rulings}):
        peers = [ruling for ruling in rulings if ruling.rank == rank]
        sides = _sides(rank, (text for r in peers for text in (r.a, r.b)), comparer, language)
        said = _said(peers, sides, carries_through=rank >= Rank.CURATOR)
        named = {i: side for i, text in texts.items() if (side := sides.named_by(text))}
        for (one, a), (other, b) in combinations(named.items(), 2):
            if (same := said.get(frozenset({a, b}))) is not None:
                ruled[one, other] = Ruled(rank, same)
    return ruled


def ruled_answers(
    rulings: Sequence[AnswerRuling], texts: Mapping[int, str], comparer: Comparer, language: str
) -> dict[int, bool]:
    """The answers that rulings speak of, and whether they stand."""
    ruled: dict[int, bool] = {}
    for rank in sorted({ruling.rank for ruling in rulings}):
        peers = [ruling for ruling in rulings if ruling.rank == rank]
        sides = _sides(rank, (ruling.answer for ruling in peers), comparer, language)
        fallen = {sides.key(ruling.answer) for ruling in peers if not ruling.stands}
        named = {i: side for i, text in texts.items() if (side := sides.named_by(text))}
        ruled |= {index: side not in fallen for index, side in named.items()}
    return ruled


def _sides(rank: Rank, texts: Iterable[str], comparer: Comparer, language: str) -> Sides:
    return (Sides if rank >= Rank.CURATOR else LikelySides)(texts, comparer, language)


def _said(
    rulings: Sequence[Ruling], sides: Sides, carries_through: bool
) -> dict[frozenset[str], bool]:
    """Whether pairs of sides match. Where rulings of one rank clash, "never" wins.

    If they carry through, a = b and b = c make a = c. Precedents do not: no table saw that pair.
    """
    said: dict[frozenset[str], bool] = {}
    alike: dict[str, frozenset[str]] = {}
    for ruling in sorted(rulings, key=lambda ruling: not ruling.same):
        a, b = sides.key(ruling.a), sides.key(ruling.b)
        if not a or not b or a == b:
            continue
        said[frozenset({a, b})] = ruling.same
        if ruling.same and carries_through and b not in alike.get(a, ()):
            ours, theirs = alike.get(a, frozenset({a})), alike.get(b, frozenset({b}))
            said |= dict.fromkeys(map(frozenset, product(ours, theirs)), True)
            alike |= dict.fromkeys(ours | theirs, ours | theirs)
    return said
