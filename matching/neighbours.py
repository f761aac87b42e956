"""Which of a crowd's answers are worth comparing.

A table's answers are all compared with each other. A room's hundreds would take too long, so each
is compared with the few that are nearest to it in spelling, in wording and in meaning.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from rapidfuzz import fuzz, process

from matching.comparing import Comparer
from matching.folding import words

if TYPE_CHECKING:
    from numpy.typing import NDArray

ALL_COMPARED = 40  # a full table's
_NEAREST = 3
_LEAST_SPELLING = 65  # of 100
_LEAST_MEANING = 0.55  # a cosine
_ROOT = 4  # letters that a word's forms share


def pairs_to_compare(texts: Sequence[str], comparer: Comparer) -> set[tuple[int, int]]:
    """Each is two indices, the lower first."""
    if len(texts) <= ALL_COMPARED:
        return set(comparer.related(texts)) if len(texts) > 1 else set()
    # Each looks only at plainer ones, so a typo finds its word and not just other typos.
    plain_first = sorted(
        range(len(texts)),
        key=lambda i: (not comparer.well_spelt(texts[i]), len(texts[i]), texts[i]),
    )
    ordered = [texts[index] for index in plain_first]
    worded = [words(text) for text in ordered]
    spelt = ["".join(each) for each in worded]
    found = [
        *_nearest(process.cdist(spelt, spelt, scorer=fuzz.ratio), _LEAST_SPELLING),
        *_sharing({word[:_ROOT] for word in each if len(word) > 2} for each in worded),
        *_sharing(set(comparer.keys(text)) for text in ordered),
    ]
    if (likenesses := comparer.likenesses(ordered)) is not None:
        found += _nearest(likenesses, _LEAST_MEANING)
    pairs = ((plain_first[a], plain_first[b]) for a, b in found)
    return {(a, b) if a < b else (b, a) for a, b in pairs}


def _nearest(scores: "NDArray[Any]", least: float) -> Iterator[tuple[int, int]]:
    import numpy as np  # too slow for `import matching`

    later, earlier = (scores >= least).nonzero()
    later, earlier = later[earlier < later], earlier[earlier < later]
    order = (-scores[later, earlier]).argsort(kind="stable")
    order = order[later[order].argsort(kind="stable")]  # by row, and in each the nearest first
    kept = order[np.arange(len(later)) - later.searchsorted(later) < _NEAREST]
    return zip(earlier[kept].tolist(), later[kept].tolist(), strict=True)


def _sharing(roots: Iterable[set[str]]) -> Iterator[tuple[int, int]]:
    plainest: dict[str, list[int]] = defaultdict(list)
    for later, each in enumerate(roots):
        for root in each:
            yield from ((earlier, later) for earlier in plainest[root])
            if len(plainest[root]) < _NEAREST:
                plainest[root].append(later)
