"""Dealing the jury's hands: each question goes where another reader is likeliest to matter."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cached_property
from heapq import heapify, heappop, heappush
from itertools import chain, islice
from random import Random

from games.rules.pieces import PlayerId
from rooms.rules.events import Question
from rooms.rules.jury import MANY, Tally, carries, count

HAND = 12
_PAIRS = 3  # in a hand, while there are answers to read too
_MOST_READERS = 9
# How much likelier a bluff is than an honest answer to get a no, and a yes.
_NO, _YES = 20, 1 / 6
_USUAL = 0.1  # the chance of a bluff, from someone of whom nothing is known
_SLIGHT = 0.02  # a doubt that is not worth waiting for

Heap = list[tuple[float, float, Question]]


class Needs:
    """How much each unsettled question needs another reader."""

    def __init__(self, tally: Tally) -> None:
        self.tally = tally
        self._trusted = {q: count(votes, tally.unreliable) for q, votes in tally.votes.items()}
        # Bots settle everything at once, which would leave the people in a rehearsal no hand.
        self._deals_all = tally.one_table or tally.room.has_bots
        self._places = tally.room.board.places
        self._leading = sum(tally.bit_of.get(player, 0) for player in tally.leaders)

    @cached_property
    def answers(self) -> dict[Question, float]:
        """The chance that it stands as a bluff, or has fallen though it is honest."""
        tally, found = self.tally, {}
        of_a_leader = _USUAL * (0.4 if tally.one_table else 1.5)  # at a table nearly all are
        for question, suspicion in self._suspicions():
            yes, no = self._trusted.get(question, (0, 0))
            odds = suspicion / (1 - suspicion) * _NO ** min(no, 9) * _YES ** min(yes, 9)
            odds *= _NO / 2 if question[0] in tally.pool.round.doubts else 1
            bluff, counted = odds / (1 + odds), tally.counted(question)
            # To lose an honest answer is worse than to miss a bluff.
            need = 3 * (1 - bluff) if carries(counted.no, counted.yes) else bluff
            if no and abs(counted.yes - counted.no) < 2:
                need = max(need, 3 * _USUAL)
            if counted.readers < 2 and self._leading & tally.groups(question)[0].writers:
                need = max(need, of_a_leader / tally.groups(question)[0].size)
            clear = abs(yes - no) >= MANY or (yes - no >= 2 and need < _SLIGHT)
            if self._deals_all or not (clear or yes + no >= _MOST_READERS):
                found[question] = need
        return found

    @cached_property
    def pairs(self) -> dict[Question, float]:
        """Claims before suggestions, and the best placed writer's first."""
        tally, found = self.tally, {}
        for pair in tally.pairs:
            yes, no = self._trusted.get(pair, (0, 0))
            writers = (tally.pool.round.answers[answer].player for answer in pair)
            need = (2 if pair in tally.claimed else 1) * max(map(self._standing, writers))
            if no - yes < 2 and yes - no < MANY and yes + no < _MOST_READERS:
                found[pair] = need / (1 + no + max(yes - 1, 0))
            elif self._deals_all:
                found[pair] = 0.0
        return found

    def enough_is_read(self) -> bool:
        tally = self.tally
        return all(
            (need < _SLIGHT and question in tally.votes)
            or need < _SLIGHT / 2
            or len(tally.votes.get(question, ())) >= tally.could_read(question)
            for question, need in chain(self.answers.items(), self.pairs.items())
        )

    def _standing(self, player: PlayerId) -> float:
        """From 2 for the leader down to 1."""
        return 2 - self._places.get(player, len(self._places)) / max(len(self._places), 1)

    def _suspicions(self) -> Iterator[tuple[Question, float]]:
        """The chance that each is a bluff, from how its writer's other answers have fared."""
        tally, answers = self.tally, self.tally.pool.round.answers
        writer = {question: answers[question[0]].player for question in tally.answers}
        rare = {q for q in tally.answers if tally.groups(q)[0].size < MANY}
        counts = {q: c for q, c in self._trusted.items() if q in rare and c.readers}
        against = {q: c.no / c.readers for q, c in counts.items()}
        read, bad = Counter(writer[q] for q in counts), dict.fromkeys(self._caught_before(), 1.0)
        for question, share in against.items():
            bad[writer[question]] = bad.get(writer[question], 0) + share
        unread: Counter[PlayerId] = Counter()
        for question, by in writer.items():
            usual = _USUAL * self._standing(by) / 2 / tally.groups(question)[0].size
            if question not in rare:
                yield question, usual
                continue
            # A few of everyone's are read before all of anyone's.
            unread[by] += question not in counts
            others = read[by] - (question in counts) + 1 + unread[by] / 4
            yield question, min((bad.get(by, 0) - against.get(question, 0) + usual) / others, 0.9)

    def _caught_before(self) -> list[PlayerId]:
        fallen = Counter(
            round.jury.pool.round.answers[answer].player
            for round in self.tally.room.rounds
            if round.jury and round is not self.tally.round
            for answer in round.jury.fallen
        )
        return [player for player, times in fallen.items() if times >= MANY]


class Dealer:
    """Good for many hands. It counts on what it has dealt being read, but only by half."""

    def __init__(
        self, tally: Tally, held: Iterable[tuple[PlayerId, Question]], chance: Random
    ) -> None:
        self._tally, self._chance, needs = tally, chance, Needs(tally)
        out = Counter(tally.question(q) for juror, q in held if juror not in tally.unreliable)

        def heap(of: dict[Question, float]) -> Heap:
            entries = [(-need / 2 ** min(out[q], 30), chance.random(), q) for q, need in of.items()]
            heapify(entries)
            return entries

        self._answers, self._pairs = heap(needs.answers), heap(needs.pairs)

    def hand(
        self, juror: PlayerId, asked: Collection[Question], is_legible: Callable[[Question], bool]
    ) -> list[Question]:
        """In the order of the list, so that its place says nothing of a question."""
        tally, own = self._tally, self._tally.bit_of.get(juror, 0)
        seen = {tally.question(question) for question in asked}

        def take(question: Question) -> bool:
            if question in seen or juror in tally.claimed.get(question, ()):
                return False
            seen.add(question)
            return not own & tally.writers(question) and is_legible(question)

        if juror in tally.unreliable:
            hand = list(islice(filter(take, self._harmless), HAND))
        else:
            checks = self._checks(take, 1 if asked else 2)
            hand = self._most_needed(self._pairs, take, _PAIRS)
            for heap in (self._answers, self._pairs):
                hand += self._most_needed(heap, take, HAND - len(checks) - len(hand))
            hand += checks if hand or tally.one_table else []
        self._chance.shuffle(hand)
        return sorted(hand, key=lambda q: (len(q), tally.pool.round.answers[q[0]].slot))

    def _checks(self, take: Callable[[Question], bool], each: int) -> list[Question]:
        tally, found = self._tally, list[Question]()
        for expected in (True, False):
            known = [q for q, holds in tally.known.items() if holds == expected]
            if tally.one_table:  # where nobody is set aside, they are only worth asking anyway
                known = [question for question in known if question in tally.answers]
            else:
                self._chance.shuffle(known)
            found += islice(filter(take, known), each)
        return found

    @cached_property
    def _harmless(self) -> list[Question]:
        """For a juror who is not believed, and is not told so: what is surest to stand."""
        waiting = [question for _, _, question in (*self._answers, *self._pairs)]
        counts = {question: self._tally.counted(question) for question in waiting}
        return sorted(waiting, key=lambda question: 2 * counts[question].no - counts[question].yes)

    def _most_needed(
        self, heap: Heap, take: Callable[[Question], bool], most: int
    ) -> list[Question]:
        taken: list[Question] = []
        back: Heap = []
        while heap and len(taken) < most:
            need, _, question = heappop(heap)
            if take(question):
                taken.append(question)
                need /= 2
            back.append((need, self._chance.random(), question))
        for entry in back:
            heappush(heap, entry)
        return taken
