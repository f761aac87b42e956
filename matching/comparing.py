"""Comparing two answers to a prompt, with whatever is known of their language."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import TYPE_CHECKING

from matching.judgement import Hunch, Reason

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Words = tuple[str, ...]

WORTH_ASKING = 0.36  # the weakest hunch that is suggested


class Comparer:
    """Knows nothing beyond folding, and so guesses nothing. A language's comparer knows more."""

    def sure(self, one: str, other: str) -> Reason | None:
        """Why two answers that fold differently are surely the same, if they are."""
        return None

    def hunch(self, one: str, other: str) -> Hunch | None:
        """The case for asking the table about them, if there is one."""
        return None

    def distinct(self, one: str, other: str) -> bool:
        """Whether they are known to differ, however alike they look."""
        return False

    def well_spelt(self, text: str) -> bool:
        return True

    def related(self, texts: Sequence[str]) -> Iterable[tuple[int, int]]:
        """At least the pairs that it would be sure of or have a hunch about, the lower first."""
        return combinations(range(len(texts)), 2)

    def keys(self, text: str) -> Iterable[str]:
        """What it shares with answers that are the same, though they may look nothing like it."""
        return ()

    def likenesses(self, texts: Sequence[str]) -> "NDArray[np.float64] | None":
        """How alike in meaning each is to each other, up to 1, if we can tell."""
        return None

    def topic(self, card: str) -> Words:
        """The words that say what a card asks for, or none if we cannot tell."""
        return ()
