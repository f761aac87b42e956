"""Gathering distinct answers into groups, and finding the groups worth asking about."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, product

from matching.comparing import Comparer
from matching.judgement import Hunch, Pair, Reason, strength

Group = tuple[int, ...]

WORTH_ASKING = 0.36  # gives about one suggestion a round at a table of six
_CROWDING = 0.05  # each suggestion makes the next about the same answer less likely
_SURE_ALONE = 0.7  # the strength of a sure pair whose groups do not all agree


class Grouping:
    """Distinct answers, by index, as they are gathered into groups."""

    def __init__(
        self, texts: dict[int, str], comparer: Comparer, ruled: dict[tuple[int, int], bool]
    ) -> None:
        self.group_of: dict[int, Group] = {index: (index,) for index in texts}
        self._texts, self._comparer, self._ruled = texts, comparer, ruled
        # Pairs go in the order of their texts, so that where players sit decides nothing.
        self._pairs = [_pair(*two) for two in combinations(sorted(texts, key=texts.__getitem__), 2)]
        self._sure = {pair: reason for pair in self._pairs if (reason := self._reason(*pair))}

    def join(self) -> Iterator[Pair]:
        """Make the joins, surest first."""
        for (a, b), reason in sorted(self._sure.items(), key=lambda sure: -strength(sure[1])):
            ours, theirs = self.group_of[a], self.group_of[b]
            if ours == theirs or self._ruled_apart(ours, theirs):
                continue
            if reason == Reason.RULING or self._all_agree(ours, theirs):
                self.group_of |= dict.fromkeys(ours + theirs, ours + theirs)
                yield Pair(a, b, reason)

    def suggestions(self) -> Iterator[Pair]:
        """One pair for each two groups that may be the same, likeliest first."""
        considered: set[frozenset[Group]] = set()
        asked: Counter[Group] = Counter()
        for hunch, a, b in sorted(self._hunches(), key=lambda each: -each[0].strength):
            ours, theirs = self.group_of[a], self.group_of[b]
            if (groups := frozenset({ours, theirs})) in considered:
                continue
            considered.add(groups)
            if hunch.strength - _CROWDING * (asked[ours] + asked[theirs]) < WORTH_ASKING:
                continue
            if not (self._ruled_apart(ours, theirs) or self._comparer.distinct(*self._both(a, b))):
                asked.update(groups)
                yield Pair(a, b, hunch.reason)

    def _reason(self, a: int, b: int) -> Reason | None:
        if (a, b) in self._ruled:
            return Reason.RULING if self._ruled[a, b] else None
        return self._comparer.sure(*self._both(a, b))

    def _hunches(self) -> Iterator[tuple[Hunch, int, int]]:
        speakers = {index for group in self.group_of.values() for index in self._speakers(group)}
        for a, b in self._pairs:
            if a not in speakers or b not in speakers or self.group_of[a] == self.group_of[b]:
                continue
            if reason := self._sure.get((a, b)):
                yield Hunch(_SURE_ALONE, reason), a, b
            elif hunch := self._comparer.hunch(*self._both(a, b)):
                yield hunch, a, b

    def _all_agree(self, ours: Group, theirs: Group) -> bool:
        """No chains: each answer must match each of the others, not just some go-between."""
        pairs = product(self._speakers(ours), self._speakers(theirs))
        return all(_pair(a, b) in self._sure for a, b in pairs)

    def _speakers(self, group: Group) -> Group:
        """A misspelling follows the word it stands for, and need not resemble the rest."""
        return tuple(i for i in group if self._comparer.well_spelt(self._texts[i])) or group

    def _ruled_apart(self, ours: Group, theirs: Group) -> bool:
        return any(self._ruled.get(_pair(a, b)) is False for a, b in product(ours, theirs))

    def _both(self, a: int, b: int) -> tuple[str, str]:
        one, other = self._texts[a], self._texts[b]
        return (one, other) if one < other else (other, one)


def _pair(a: int, b: int) -> tuple[int, int]:
    return (a, b) if a < b else (b, a)
