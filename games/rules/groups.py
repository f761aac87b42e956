"""Standing dittos join answers into groups, and the groups give the points."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Set

from games.rules.pieces import Answer, AnswerId, Outcome, PlayerId, Suggestion
from games.rules.round_state import Ditto, Round
from games.rules.state import Game
from matching import Reason

Group = frozenset[AnswerId]


class Groups:
    """A round's groups as they stand. A challenged ditto holds until it is overturned."""

    def __init__(self, round: Round) -> None:
        self._round = round
        self._groups = _joined(round, (d for d in round.dittos.values() if round.stands(d.id)))

    def of(self, answer: AnswerId) -> Group:
        return self._groups[answer]

    def counting(self, answer: AnswerId) -> list[Answer]:
        """The answers in its group that are neither void nor voted down, in slot order."""
        answers = (self._round.answers[a] for a in self.of(answer) if self._round.counts(a))
        return sorted(answers, key=lambda answer: answer.slot)

    def authors(self, answer: AnswerId) -> set[PlayerId]:
        return {counted.player for counted in self.counting(answer)}

    def together(self, one: AnswerId, other: AnswerId) -> bool:
        return other in self.of(one)

    def links(self, pair: Ditto | Suggestion, one: AnswerId, other: AnswerId) -> bool:
        """Whether that pair has one end in each of these answers' groups."""
        return {self.of(pair.answer), self.of(pair.matches)} == {self.of(one), self.of(other)}

    def parted(self, one: AnswerId, other: AnswerId) -> bool:
        """Whether joining these would undo a verdict, even by way of other answers."""
        overturned = (d for d in self._round.dittos.values() if not self._round.stands(d.id))
        return any(self.links(ditto, one, other) for ditto in overturned) or any(
            straddles(self.of(one) | self.of(other), parting.these, parting.those)
            for parting in self._round.partings
            if not any(straddles(self.of(a), parting.these, parting.those) for a in (one, other))
        )

    def worth_suggesting(self, pair: Suggestion) -> bool:
        one, other = pair.answer, pair.matches
        if not (self._round.stands(one) and self._round.stands(other)) or self.parted(one, other):
            return False
        return could_change_a_score(self.authors(one), self.authors(other))


def could_change_a_score(these: Set[object], those: Set[object]) -> bool:
    """Whether joining groups by these authors would give a match to someone who has none."""
    return these.isdisjoint(those) and 1 in (len(these), len(those))


def straddles(group: Group, these: Iterable[AnswerId], those: Iterable[AnswerId]) -> bool:
    return not (group.isdisjoint(these) or group.isdisjoint(those))


def copies_of(round: Round, answer: AnswerId) -> list[AnswerId]:
    """The answer and all that are identical to it, in reading order."""
    identical = (ditto for ditto in round.dittos.values() if ditto.reason == Reason.IDENTICAL)
    copies = _joined(round, identical)[answer]
    return [candidate for candidate in round.answers if candidate in copies]


def authors_of_copies(round: Round, *answers: AnswerId) -> set[PlayerId]:
    return {round.answers[copy].player for answer in answers for copy in copies_of(round, answer)}


def tally(game: Game, round: Round) -> tuple[dict[PlayerId, int], dict[AnswerId, Outcome]]:
    """Each writer's points, and the outcome of each answer."""
    groups = Groups(round)
    outcomes = {a.id: _outcome(game, round, groups, a) for a in round.answers.values()}
    rules, settings = game.rules, game.settings_of(round.number)
    valid: dict[PlayerId, list[Answer]] = defaultdict(list)
    on_prompt: Counter[int] = Counter()
    for answer in round.answers.values():
        if outcomes[answer.id] in (rules.when_alone, rules.when_shared):
            valid[answer.player].append(answer)
            on_prompt[rules.prompt_of(answer.slot)] += 1

    def points(sheet: list[Answer]) -> int:
        by_the_book = rules.points([a for a in sheet if outcomes[a.id] is rules.scoring_outcome])
        only = sum(a.worth for a in sheet if on_prompt[rules.prompt_of(a.slot)] == 1)
        return rules.house_points(settings, by_the_book, sum(a.worth for a in sheet), only)

    return {player: points(valid[player]) for player in round.writers}, outcomes


def _outcome(game: Game, round: Round, groups: Groups, answer: Answer) -> Outcome:
    if void := round.void(answer.id):
        return void
    if not round.stands(answer.id):
        return Outcome.REJECTED
    group = groups.counting(answer.id)
    own = [counted for counted in group if counted.player == answer.player]
    if answer is not own[0]:
        return Outcome.REPEATED
    return game.rules.when_shared if len(group) > len(own) else game.rules.when_alone


def _joined(round: Round, dittos: Iterable[Ditto]) -> dict[AnswerId, Group]:
    groups = {answer: frozenset([answer]) for answer in round.answers}
    for ditto in dittos:
        joined = groups[ditto.answer] | groups[ditto.matches]
        groups.update(dict.fromkeys(joined, joined))
    return groups
