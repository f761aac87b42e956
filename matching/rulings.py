"""Applying a card's rulings to the answers that were given."""

from collections.abc import Iterable, Mapping
from itertools import combinations

from matching.comparing import Comparer
from matching.folding import fold
from matching.judgement import Reason, Ruling, strength


def ruled_pairs(
    rulings: Iterable[Ruling], texts: Mapping[int, str], comparer: Comparer, language: str
) -> dict[tuple[int, int], bool]:
    """The pairs of answers that the curator has spoken for, and whether they match.

    "These match" carries through: a = b and b = c make a = c. Where rulings clash, "never" wins.
    """
    sides: dict[str, str] = {}  # folded -> as the curator wrote it
    alike: dict[str, frozenset[str]] = {}
    never: set[frozenset[str]] = set()
    for ruling in rulings:
        a, b = fold(ruling.a, language), fold(ruling.b, language)
        if not a or not b or a == b:
            continue
        sides |= {a: ruling.a, b: ruling.b}
        if ruling.same:
            both = alike.get(a, frozenset({a})) | alike.get(b, frozenset({b}))
            alike |= dict.fromkeys(both, both)
        else:
            never.add(frozenset({a, b}))
    if not sides:
        return {}

    named = {index: _side_named(text, sides, comparer, language) for index, text in texts.items()}
    ruled = {}
    for (one, a), (other, b) in combinations(named.items(), 2):
        if frozenset({a, b}) in never:
            ruled[one, other] = False
        elif a != b and b in alike.get(a, ()):
            ruled[one, other] = True
    return ruled


def _side_named(text: str, sides: Mapping[str, str], comparer: Comparer, language: str) -> str:
    """A ruling on "violin" covers "violins" and "voilin" too, but not a synonym."""
    if (folded := fold(text, language)) in sides:
        return folded
    variants = (
        (strength(reason), side)
        for side, written in sides.items()
        if (reason := comparer.sure(text, written)) and reason != Reason.SYNONYM
    )
    return max(variants, default=(0, folded))[1]
