"""Gathering distinct answers into groups, and finding the groups worth asking about."""

from collections.abc import Iterator
from itertools import combinations, product

from matching.comparing import Comparer
from matching.judgement import STRENGTH, Hunch, Pair, Reason

Group = tuple[int, ...]


class Grouping:
    """Distinct answers, by index, as they are gathered into groups."""

    def __init__(
        self, texts: dict[int, str], comparer: Comparer, ruled: dict[tuple[int, int], bool]
    ) -> None:
        self.group_of: dict[int, Group] = {index: (index,) for index in texts}
        self._texts, self._comparer, self._ruled = texts, comparer, ruled
        # Pairs go in the order of their texts, so that where players sit decides nothing.
        self._pairs = [_pair(*two) for two in combinations(sorted(texts, key=texts.__getitem__), 2)]
        self._sure = {pair: reason for pair in self._pairs if (reason := self._reason(pair))}

    def join(self) -> Iterator[Pair]:
        """Make the joins, surest first."""
        for (a, b), reason in sorted(self._sure.items(), key=lambda sure: -STRENGTH[sure[1]]):
            ours, theirs = self.group_of[a], self.group_of[b]
            if ours == theirs or self._ruled_apart(ours, theirs):
                continue
            if reason == Reason.RULING or self._all_agree(ours, theirs):
                self.group_of |= dict.fromkeys(ours + theirs, ours + theirs)
                yield Pair(a, b, reason)

    def suggestions(self) -> list[Pair]:
        hunches = [
            (hunch, a, b)
            for a, b in self._pairs
            if self.group_of[a] != self.group_of[b] and (hunch := self._hunch(a, b))
        ]
        best: dict[frozenset[tuple[int, ...]], Pair] = {}
        for hunch, a, b in sorted(hunches, key=lambda each: -each[0].strength):
            groups = frozenset({self.group_of[a], self.group_of[b]})
            best.setdefault(groups, Pair(a, b, hunch.reason))
        return [pair for groups, pair in best.items() if self._may_be_asked(*groups)]

    def _reason(self, pair: tuple[int, int]) -> Reason | None:
        if pair in self._ruled:
            return Reason.RULING if self._ruled[pair] else None
        return self._comparer.sure(*sorted(self._texts[index] for index in pair))

    def _hunch(self, a: int, b: int) -> Hunch | None:
        if reason := self._sure.get((a, b)):  # sure of these two, but not of their whole groups
            return Hunch(0.7, reason)
        return self._comparer.hunch(*sorted((self._texts[a], self._texts[b])))

    def _all_agree(self, ours: Group, theirs: Group) -> bool:
        """No chains: each answer must match each of the others, not just some go-between."""
        pairs = product(self._speakers(ours), self._speakers(theirs))
        return all(_pair(a, b) in self._sure for a, b in pairs)

    def _speakers(self, group: Group) -> Group:
        """A misspelling follows the word it stands for, and need not resemble the rest."""
        return tuple(i for i in group if self._comparer.well_spelt(self._texts[i])) or group

    def _ruled_apart(self, ours: Group, theirs: Group) -> bool:
        return any(self._ruled.get(_pair(a, b)) is False for a, b in product(ours, theirs))

    def _may_be_asked(self, ours: Group, theirs: Group) -> bool:
        return not self._ruled_apart(ours, theirs) and not any(
            self._comparer.distinct(self._texts[a], self._texts[b])
            for a, b in product(ours, theirs)
        )


def _pair(a: int, b: int) -> tuple[int, int]:
    return (a, b) if a < b else (b, a)
