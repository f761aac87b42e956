"""Gathering distinct answers into groups, and finding the groups worth asking about."""

from collections import Counter
from collections.abc import Iterator
from itertools import product

from matching.comparing import WORTH_ASKING, Comparer
from matching.judgement import Hunch, Pair, Reason, strength
from matching.neighbours import pairs_to_compare
from matching.rulings import Ruling, Scope

Group = tuple[int, ...]

_CROWDING = 0.05  # each suggestion makes the next about the same answer less likely
_SURE_ALONE = 0.7  # the strength of a sure pair whose groups do not all agree
_HINTED = 0.95


class Grouping:
    """Distinct answers, by index, as they are gathered into groups."""

    def __init__(
        self, texts: dict[int, str], comparer: Comparer, ruled: dict[tuple[int, ...], Ruling]
    ) -> None:
        self.group_of: dict[int, Group] = {index: (index,) for index in texts}
        self._texts, self._comparer = texts, comparer
        self._hinted = {p for p, said in ruled.items() if said.holds and said.scope is Scope.CASUAL}
        self._ruled = {pair: said for pair, said in ruled.items() if said.scope > Scope.CASUAL}
        # Pairs go in the order of their texts, so that where players sit decides nothing.
        ordered = sorted(texts, key=texts.__getitem__)
        at = {index: place for place, index in enumerate(ordered)}
        places = pairs_to_compare([texts[index] for index in ordered], comparer)
        places |= {_pair(at[a], at[b]) for a, b in ruled}
        self._pairs = [_pair(ordered[a], ordered[b]) for a, b in sorted(places)]
        self._reasons = {pair: self._find_reason(*pair) for pair in self._pairs}
        self._sure = {pair: reason for pair, reason in self._reasons.items() if reason}

    def join(self) -> Iterator[Pair]:
        """Make the joins: those of the highest rank first, and then the surest."""
        for a, b in sorted(self._sure, key=self._weight, reverse=True):
            ours, theirs, rank = self.group_of[a], self.group_of[b], self._rank((a, b))
            if ours == theirs or self._ruled_apart(ours, theirs, rank):
                continue
            if rank or self._all_agree(ours, theirs):
                self.group_of |= dict.fromkeys(ours + theirs, ours + theirs)
                yield Pair(a, b, self._sure[a, b])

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
            if self._ruled_apart(ours, theirs):
                continue
            if (a, b) in self._hinted or not self._comparer.distinct(*self._both(a, b)):
                asked.update(groups)
                yield Pair(a, b, hunch.reason)

    def _reason(self, a: int, b: int) -> Reason | None:
        if (a, b) not in self._reasons:
            self._reasons[a, b] = self._find_reason(a, b)
        return self._reasons[a, b]

    def _find_reason(self, a: int, b: int) -> Reason | None:
        said = self._ruled.get((a, b))
        if said and not said.holds:
            return None
        if said and said.scope > Scope.LEAGUE:
            return Reason.RULING
        return self._comparer.sure(*self._both(a, b)) or (Reason.PRECEDENT if said else None)

    def _rank(self, pair: tuple[int, int]) -> int:
        """The matcher's own word ranks 0."""
        return self._ruled[pair].scope if pair in self._ruled else 0

    def _weight(self, pair: tuple[int, int]) -> tuple[int, int]:
        return self._rank(pair), strength(self._sure[pair])

    def _hunches(self) -> Iterator[tuple[Hunch, int, int]]:
        speakers = {
            index for group in set(self.group_of.values()) for index in self._speakers(group)
        }
        for a, b in self._pairs:
            if self.group_of[a] == self.group_of[b]:
                continue
            if (a, b) in self._hinted:
                yield Hunch(_HINTED, Reason.PRECEDENT), a, b
            elif a not in speakers or b not in speakers:
                continue
            elif reason := self._sure.get((a, b)):
                yield Hunch(_SURE_ALONE, reason), a, b
            elif hunch := self._comparer.hunch(*self._both(a, b)):
                yield hunch, a, b

    def _all_agree(self, ours: Group, theirs: Group) -> bool:
        """No chains: each answer must match each of the others, not just some go-between."""
        pairs = product(self._speakers(ours), self._speakers(theirs))
        return all(self._reason(*_pair(a, b)) for a, b in pairs)

    def _speakers(self, group: Group) -> Group:
        """A misspelling follows the word it stands for, and need not resemble the rest."""
        if len(group) == 1:
            return group
        return tuple(i for i in group if self._comparer.well_spelt(self._texts[i])) or group

    def _ruled_apart(self, ours: Group, theirs: Group, by_rank: int = 0) -> bool:
        if not self._ruled:
            return False
        said = (self._ruled.get(_pair(a, b)) for a, b in product(ours, theirs))
        return any(each and not each.holds and each.scope >= by_rank for each in said)

    def _both(self, a: int, b: int) -> tuple[str, str]:
        one, other = self._texts[a], self._texts[b]
        return (one, other) if one < other else (other, one)


def _pair(a: int, b: int) -> tuple[int, int]:
    return (a, b) if a < b else (b, a)
