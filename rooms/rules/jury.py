"""Counting the jury's verdicts: whose to trust, and what they come to.

The jury has the lowest rank, so it is counted on a card as the matcher and the host have left it.
Its findings are laid over that, and each count replaces the last.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import combinations, islice
from typing import NamedTuple

from games.rules import effects
from games.rules.groups import straddles
from games.rules.pieces import AnswerId, PlayerId
from matching import Reason
from rooms.rules.events import JuryFinding, Question, Verdicts
from rooms.rules.pool import Group
from rooms.rules.state import Room

MANY = 3  # who gave an answer independently, or who agree against a juror
_LEADERS = 10
_CHECKS = 36  # few enough that each is widely read, and too many to be all one player's own
_SURVIVORS = 12
_NEVER_YES = 5  # different players, all of whose answers one juror has turned down


def carries(ayes: int, noes: int) -> bool:
    """One juror alone never strikes an answer out, or joins or parts a pair."""
    return ayes >= 2 and ayes > noes


class Count(NamedTuple):
    yes: int = 0
    no: int = 0

    @property
    def readers(self) -> int:
        return self.yes + self.no


def count(votes: Mapping[PlayerId, bool], without: frozenset[PlayerId] = frozenset()) -> Count:
    kept = [accept for juror, accept in votes.items() if juror not in without]
    return Count(yes := sum(kept), len(kept) - yes)


class Tally:
    """Of one card: the verdicts in the log, and any `more` that have yet to reach it."""

    def __init__(self, room: Room, number: int, more: Mapping[PlayerId, Verdicts] = {}) -> None:
        self.room, self.round = room, room.round_numbered(number)
        assert self.round.jury
        self.jury, self.pool, self._more = self.round.jury, self.round.jury.pool, more
        self.one_table = len(self.pool.players) <= room.rules.max_players
        self.question = self.jury.question

    def groups(self, question: Question) -> list[Group]:
        return [self.pool.group_of[answer] for answer in question]

    def writers(self, question: Question) -> int:
        """A bit for each sheet, with those whose answers the jury has joined to these."""
        assert self.round.pool
        bits = 0
        for answer in question:
            bits |= self.pool.group_of[answer].writers | self.round.pool.group_of[answer].writers
        return bits

    def could_read(self, question: Question) -> int:
        return len(self.pool.players) - self.writers(question).bit_count()

    @cached_property
    def bit_of(self) -> dict[PlayerId, int]:
        return {player: 1 << n for n, player in enumerate(self.pool.players)}

    @cached_property
    def leaders(self) -> list[PlayerId]:
        return list(islice(self.room.board.totals, _LEADERS))

    @cached_property
    def claimed(self) -> dict[Question, dict[PlayerId, bool]]:
        found: dict[Question, dict[PlayerId, bool]] = defaultdict(dict)
        for player, claims in self.round.claims.items():
            for claim in sorted(claims, key=lambda claim: (claim.answers, claim.holds)):
                found[self.question(claim.answers)][player] = claim.holds
        return dict(found)

    @cached_property
    def votes(self) -> dict[Question, dict[PlayerId, bool]]:
        """A challenge is its maker's no. Their claim for their own ditto is a yes only where
        too few others could be asked."""
        found: dict[Question, dict[PlayerId, bool]] = defaultdict(dict)
        for juror, verdicts in {**self.jury.verdicts, **self._more}.items():
            for answers, accept in verdicts:
                found[self.question(answers)][juror] = accept
        for question, claims in self.claimed.items():
            writers = self.writers(question) if self.could_read(question) >= 2 else 0
            for player, holds in claims.items():
                if not (holds and writers & self.bit_of.get(player, 0)):
                    found[question][player] = holds
        return dict(found)

    @cached_property
    def answers(self) -> list[Question]:
        """Those that the jury may strike out."""
        if not self.room.rules.answers_can_be_challenged:
            return []
        ruled = self.pool.round.verdicts.keys()
        return [
            (group.id,)
            for groups in self.pool.groups.values()
            for group in groups
            if not group.fault and ruled.isdisjoint(group.answers)
        ]

    @cached_property
    def pairs(self) -> list[Question]:
        """Those that it may join or part: claims, and then suggestions."""
        suggested = (self.question((s.answer, s.matches)) for s in self.pool.round.suggestions)
        raised = [*self.claimed, *(pair for pair in suggested if not self.is_joined(pair))]
        ruled = {
            self.question((one, other))
            for ruling in self.round.rulings
            if len(ruling.sides) == 2
            for one in ruling.sides[0]
            for other in ruling.sides[1]
        }
        return [
            pair
            for pair in dict.fromkeys(raised)
            if len(pair) == 2 and pair not in ruled and not any(g.fault for g in self.groups(pair))
        ]

    def is_joined(self, pair: Question) -> bool:
        return self.pool.group_of[pair[0]] is self.pool.group_of[pair[1]]

    @cached_property
    def known(self) -> dict[Question, bool]:
        """The questions that jurors are checked by, with their answers."""
        groups = (group for groups in self.pool.groups.values() for group in groups)
        popular = sorted(
            (g for g in groups if g.size >= MANY and not g.fault), key=lambda g: -g.size
        )
        found: dict[Question, bool]
        if self.room.rules.answers_can_be_challenged:
            found = {(g.id,): True for g in popular[:_CHECKS] if g.id not in self.pool.round.doubts}
        else:
            forms = (d for d in self.pool.round.dittos.values() if d.reason == Reason.WORD_FORM)
            alike = (self.question((ditto.answer, ditto.matches)) for ditto in forms)
            found = dict.fromkeys(islice(filter(self.is_joined, alike), _CHECKS), True)
            for one, other in combinations(popular[:6], 2):
                found.setdefault(self.question((one.id, other.id)), False)
        disputed = {*self.claimed, *self.pairs}

        def is_sound(question: Question, expected: bool) -> bool:
            yes, no = count(self.votes.get(question, {}))
            right, wrong = (yes, no) if expected else (no, yes)
            return question not in disputed and not (wrong > MANY and wrong > 2 * right)

        return {question: holds for question, holds in found.items() if is_sound(question, holds)}

    @cached_property
    def unreliable(self) -> frozenset[PlayerId]:
        """Those who say no to what is plainly right, or yes to what is plainly wrong."""
        right = [question for question, holds in self.known.items() if holds]
        naysayers = self._failing(right, True) | self._never_say_yes()
        counts = ((question, count(votes, naysayers)) for question, votes in self.votes.items())
        wrong: set[Question] = {
            q for q, (yes, no) in counts if len(q) == 1 and no >= MANY * max(yes, 1)
        }
        wrong.update(question for question, holds in self.known.items() if not holds)
        return naysayers | self._failing(list(wrong), False) | self.jury.removed

    @cached_property
    def set_aside(self) -> frozenset[PlayerId]:
        """At one table every vote counts, as in the rulebook."""
        return self.jury.removed if self.one_table else self.unreliable

    def counted(self, question: Question) -> Count:
        return count(self.votes.get(question, {}), self.set_aside)

    def findings(self) -> tuple[JuryFinding, ...]:
        found: list[JuryFinding] = []
        survivors: list[JuryFinding] = []
        for question in filter(self.votes.__contains__, self.answers):
            yes, no = self.counted(question)
            if carries(no, yes):
                found.append(
                    JuryFinding(question, False, yes, no, self.groups(question)[0].answers)
                )
            elif carries(yes, no) and (no or question in self.claimed):
                kept = found if question in self.claimed else survivors
                kept.append(JuryFinding(question, True, yes, no, ()))
        survivors.sort(key=lambda finding: -finding.no)
        fallen = {finding.question[0] for finding in found if not finding.holds}
        return (*found, *survivors[:_SURVIVORS], *self._on_pairs(fallen))

    def _on_pairs(self, fallen: set[AnswerId]) -> Iterator[JuryFinding]:
        """The clearest majorities are joined first, and none across a pair that must be apart."""
        counts = {pair: self.counted(pair) for pair in self.pairs if fallen.isdisjoint(pair)}
        apart = [(parting.these, parting.those) for parting in self.pool.round.partings]
        for pair, (yes, no) in counts.items():
            if carries(no, yes):
                apart.append(sides := (pair[:1], pair[1:]))
                joined = self.is_joined(pair)
                cut = effects.applying(self.pool.round, sides, False).subjects if joined else ()
                yield JuryFinding(pair, False, yes, no, cut)
        grown: dict[AnswerId, frozenset[AnswerId]] = {}
        for pair, (yes, no) in sorted(counts.items(), key=lambda each: each[1].no - each[1].yes):
            if carries(yes, no):
                one, other = (grown.get(g.id) or frozenset(g.answers) for g in self.groups(pair))
                both = one | other
                if not any(straddles(both, *sides) for sides in apart):
                    grown |= dict.fromkeys(both, both)
                    yield JuryFinding(pair, True, yes, no, ())

    def _failing(self, checks: Sequence[Question], expected: bool) -> frozenset[PlayerId]:
        marks = Counter(vote for check in checks for vote in self.votes.get(check, {}).items())
        return frozenset(
            juror
            for (juror, accept), failed in marks.items()
            if accept != expected and failed >= 2 and failed > 2 * marks[juror, expected]
        )

    def _never_say_yes(self) -> frozenset[PlayerId]:
        """For a card on which too little was shared to check anyone by."""
        answers = self.pool.round.answers
        return frozenset(
            juror
            for juror, verdicts in {**self.jury.verdicts, **self._more}.items()
            if not any(accept for _, accept in verdicts)
            and len({answers[q[0]].player for q, _ in verdicts if len(q) == 1}) >= _NEVER_YES
        )
