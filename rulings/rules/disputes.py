"""The pairs and answers that a hall's tables are voting on, or have settled differently."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from eventlog.events import Value
from games.rules import effects
from games.rules.context import Sheets, text_of
from games.rules.groups import Groups, tally
from games.rules.pieces import AnswerId, Outcome, Verdict
from games.rules.round_state import Ditto, Round
from games.rules.state import Game
from matching import identity
from matching.rulings import Key, key_of
from scoring.cards.revealed import settlements


class Subject(NamedTuple):
    card: int
    slot: int
    key: Key


class Dispute(Value, frozen=True):
    """Tables are given by number."""

    subject: Subject
    prompt: str
    texts: tuple[str, ...]
    holding: list[int]  # where the pair matches, or the answer stands
    not_holding: list[int]
    voting: list[int]
    points: int  # that would change hands if every one of them went the other way


class CardAtTable:
    """One round at one table, once it has been revealed."""

    def __init__(self, table: int, game: Game, round: Round, sheets: Sheets) -> None:
        self.table, self.game, self.round = table, game, round
        self.texts = {id: text_of(answer, sheets) for id, answer in round.answers.items()}

    def slot_of(self, answer: AnswerId) -> int:
        return self.game.rules.prompt_of(self.round.answers[answer].slot)

    def raised(self) -> Iterator[tuple[Subject, tuple[str, ...], bool]]:
        """What this table has had to settle, its texts, and whether it is still voting on it."""
        round = self.round
        found = [(each.answers, False) for each in settlements(round)]
        for vote in round.open_challenges:
            ditto = round.dittos.get(vote.ditto or "")
            found.append(((ditto.answer, ditto.matches) if ditto else (vote.answer or "",), True))
        for answers, voting in found:
            texts = tuple(sorted((self.texts[id] for id in answers), key=str.casefold))
            if all(texts):
                key = key_of(texts, self.game.deal.language)
                yield Subject(round.number, self.slot_of(answers[0]), key), texts, voting

    def holds(self, sides: Sequence[list[AnswerId]]) -> bool | None:
        """None if the question does not arise here."""
        if len(sides) == 1:
            return any(map(self.round.counts, sides[0]))
        these, those = (list(filter(self.round.counts, side)) for side in sides)
        if not (these and those) or len({self.round.answers[a].player for a in these + those}) < 2:
            return None
        return Groups(self.round).together(these[0], those[0])

    def at_stake(self, sides: Sequence[list[AnswerId]], holds: bool) -> int:
        now = tally(self.game, self.round)[0]
        otherwise = tally(self.game, self._otherwise(sides, holds))[0]
        return sum(abs(now[player] - otherwise[player]) for player in now)

    def _otherwise(self, sides: Sequence[list[AnswerId]], holds: bool) -> Round:
        round = self.round
        if len(sides) == 2 and not holds:
            ditto = Ditto(round.ditto_id(), sides[0][0], sides[1][0], None, None)
            return replace(round, dittos=round.dittos | {ditto.id: ditto})
        flipped = effects.applying(round, sides, False).subjects if len(sides) == 2 else sides[0]
        verdicts = dict.fromkeys(flipped, Verdict.that(not holds))
        return replace(round, verdicts=round.verdicts | verdicts)


def disputes(cards: Sequence[CardAtTable]) -> list[Dispute]:
    """Those with the most points at stake come first."""
    texts: dict[Subject, tuple[str, ...]] = {}
    voting: dict[Subject, set[int]] = defaultdict(set)
    for card in cards:
        for subject, written, open in card.raised():
            texts.setdefault(subject, written)
            if open:
                voting[subject].add(card.table)
    numbers = {subject.card for subject in texts}
    index = _answers_by_text(card for card in cards if card.round.number in numbers)

    found = []
    for subject, written in texts.items():
        places = [index[subject._replace(key=(text,))] for text in subject.key]
        sides = {c: [at[c] for at in places] for c in places[0] if all(c in at for at in places)}
        holds = {card: way for card in sides if (way := card.holds(sides[card])) is not None}
        if holds and (subject in voting or len(set(holds.values())) > 1):
            found.append(
                Dispute(
                    subject,
                    next(iter(holds)).round.cards[subject.slot].text,
                    written,
                    holding=sorted(card.table for card, way in holds.items() if way),
                    not_holding=sorted(card.table for card, way in holds.items() if not way),
                    voting=sorted(voting.get(subject, ())),
                    points=sum(card.at_stake(sides[card], way) for card, way in holds.items()),
                )
            )
    return sorted(found, key=lambda dispute: (-dispute.points, dispute.subject))


def _answers_by_text(
    cards: Iterable[CardAtTable],
) -> dict[Subject, dict[CardAtTable, list[AnswerId]]]:
    """Without those that are void for being repeated, which says nothing of their text."""
    index: dict[Subject, dict[CardAtTable, list[AnswerId]]] = defaultdict(dict)
    for card in cards:
        for id, text in card.texts.items():
            if text and card.round.void(id) is not Outcome.REPEATED:
                key = (identity(text, card.game.deal.language),)
                subject = Subject(card.round.number, card.slot_of(id), key)
                index[subject].setdefault(card, []).append(id)
    return index
