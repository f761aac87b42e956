"""A card's answers once revealed: each different one once, and who wrote it.

Dittos and verdicts on them are a game's `Round`, so that they work just as they do at a table.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property, reduce
from operator import or_

from eventlog.events import Value
from games.rules.groups import Groups
from games.rules.pieces import Answer, AnswerId, Outcome, PlayerId
from games.rules.round_state import Round

BLANK = -1


class Group(Value, frozen=True):
    """Answers that count as one. One that does not count is a group by itself."""

    answers: tuple[AnswerId, ...]  # the most written first
    writers: int  # a bit for each sheet
    fault: Outcome | None

    @property
    def id(self) -> AnswerId:
        return self.answers[0]

    @property
    def size(self) -> int:
        return self.writers.bit_count()


class Pool(Value, frozen=True, dict=True):
    round: Round
    players: tuple[PlayerId, ...]
    sheets: tuple[tuple[int, ...], ...]  # as in `AnswersRevealed`

    @cached_property
    def answers(self) -> list[Answer]:
        return list(self.round.answers.values())

    @cached_property
    def sheet_of(self) -> dict[PlayerId, tuple[int, ...]]:
        return dict(zip(self.players, self.sheets, strict=True))

    @cached_property
    def writers(self) -> dict[AnswerId, int]:
        bits = [0] * len(self.answers)
        for number, sheet in enumerate(self.sheets):
            for index in sheet:
                if index != BLANK:
                    bits[index] |= 1 << number
        return dict(zip(self.round.answers, bits, strict=True))

    @cached_property
    def group_of(self) -> dict[AnswerId, Group]:
        joined, round = Groups(self.round), self.round
        members: dict[object, list[AnswerId]] = defaultdict(list)
        for id in sorted(round.answers, key=lambda id: -self.writers[id].bit_count()):
            members[joined.of(id) if round.counts(id) else id].append(id)
        groups = (
            Group(tuple(ids), reduce(or_, (self.writers[id] for id in ids)), self._fault(ids[0]))
            for ids in members.values()
        )
        return {id: group for group in groups for id in group.answers}

    @cached_property
    def groups(self) -> dict[int, list[Group]]:
        """By the first slot of their prompt, the largest first."""
        found: dict[int, list[Group]] = defaultdict(list)
        heads = (group for id, group in self.group_of.items() if id == group.id)
        for group in sorted(heads, key=lambda group: -group.size):
            found[self.round.answers[group.id].slot].append(group)
        return dict(sorted(found.items()))

    @cached_property
    def lone(self) -> dict[int, list[Group]]:
        """Those that count and that only one player wrote. Any that is like another comes last."""
        round = self.round
        suggested = {id for pair in round.suggestions for id in (pair.answer, pair.matches)}
        return {
            slot: sorted(
                (g for g in groups if g.size == 1 and not (g.fault or g.id in round.doubts)),
                key=lambda group: group.id in suggested,
            )
            for slot, groups in self.groups.items()
        }

    def on(
        self, sheet: tuple[int, ...], group_of: Mapping[AnswerId, Group] | None = None
    ) -> Iterator[tuple[int, Answer, Outcome | None]]:
        """Each answer with its slot, and why it does not count if it does not."""
        seen, group_of = set(), group_of or self.group_of
        for slot, index in enumerate(sheet):
            if index != BLANK:
                group = group_of[(answer := self.answers[index]).id]
                yield slot, answer, group.fault or (Outcome.REPEATED if group.id in seen else None)
                seen.add(group.id)

    def copies(self, answer: AnswerId) -> Iterator[tuple[PlayerId, int]]:
        """Each player who wrote it, and on which line."""
        bits = self.writers[answer]
        while bits:
            number = (bits & -bits).bit_length() - 1
            bits &= bits - 1
            for slot, index in enumerate(self.sheets[number]):
                if index != BLANK and self.answers[index].id == answer:
                    yield self.players[number], slot

    def _fault(self, answer: AnswerId) -> Outcome | None:
        return self.round.void(answer) or (None if self.round.stands(answer) else Outcome.REJECTED)
