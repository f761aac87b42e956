"""One prompt, what was written for it, and what was made of that. Pure.

Statistics, precedents and unusual matches are worked out from these alone, so they need not know
what sort of game the card was played in.
"""

from collections.abc import Iterator, Mapping
from datetime import datetime
from uuid import UUID

from eventlog.events import Value
from games.rules.context import Sheets, text_of
from games.rules.groups import Groups, straddles
from games.rules.pieces import Abandonment, AnswerId, Card, PlayerId, Verdict
from games.rules.round_state import Phase, Round
from games.rules.state import Game
from matching import Author


class Written(Value, frozen=True):
    player: PlayerId
    text: str  # blank once it has been erased


class Settlement(Value, frozen=True):
    """A ditto that a player declared, or a ditto or an answer that was voted or ruled on."""

    subject: str  # its id in the game
    answers: tuple[AnswerId, ...]
    declared: bool = False
    verdict: Verdict | None = None
    by_referee: bool = False

    @property
    def holds(self) -> bool:
        return self.verdict is not Verdict.OVERTURNED


class RevealedCard(Value, frozen=True):
    source: UUID  # the game
    number: int  # of its round
    slot: int  # the card's place in its list
    card: Card
    language: str
    at: datetime
    players: frozenset[PlayerId]  # all who had a say
    room: int  # how many answers those present could have given
    answers: Mapping[AnswerId, Written]
    groups: tuple[tuple[AnswerId, ...], ...]  # of the answers that stand
    challenges: int
    settlements: tuple[Settlement, ...]  # the players' own word, beneath any ruling for the hall
    letter: str = ""
    sheets: int = 0
    struck: int = 0  # answers that were voted down or ruled out
    survivors: tuple[Settlement, ...] = ()  # answers that a jury was split on, and let stand

    def authors(self, group: tuple[AnswerId, ...]) -> set[PlayerId]:
        return {self.answers[id].player for id in group}

    def texts(self, settlement: Settlement) -> tuple[str, ...]:
        """In alphabetical order; none if one has been erased."""
        texts = sorted((self.answers[id].text for id in settlement.answers), key=str.casefold)
        return tuple(texts) if all(texts) else ()


def rounds_that_count(game: Game) -> list[Round]:
    """Bots, trials, slips and tables that everyone has walked away from say nothing of a card."""
    if not game.ended or game.has_bots or game.is_trial or game.voided:
        return []
    if game.abandonment is Abandonment.NO_ANSWERS:
        return []
    return [r for r in game.rounds if r.phase is Phase.CLOSED and r.acted.intersection(r.writers)]


def cards_at_table(id: UUID, game: Game, round: Round, sheets: Sheets) -> Iterator[RevealedCard]:
    groups, settled = Groups(round), list(settlements(round))
    challenged = [
        vote.answer or round.dittos[vote.ditto or ""].answer for vote in round.challenges.values()
    ]
    sheets_in = len(round.acted.intersection(round.writers))
    for slot, card in enumerate(round.cards):
        answers = {
            answer.id: Written(answer.player, text_of(answer, sheets))
            for answer in round.answers.values()
            if game.rules.prompt_of(answer.slot) == slot
        }
        standing = {tuple(sorted(a.id for a in groups.counting(answer))) for answer in answers}
        yield RevealedCard(
            *(id, round.number, slot, card, game.deal.language, round.deadline),
            players=frozenset(game.seats),
            room=sheets_in * game.rules.answers_per_prompt,
            answers=answers,
            groups=tuple(sorted(filter(None, standing))),
            challenges=sum(answer in answers for answer in challenged),
            settlements=tuple(each for each in settled if each.answers[0] in answers),
            letter=round.letter or "",
            sheets=sheets_in,
            struck=sum(not round.stands(answer) for answer in answers),
        )


def settlements(round: Round) -> Iterator[Settlement]:
    """The table's own, without the rulings for every table."""
    round = round.own
    deciders = {decision.subject: decision.by for decision in round.decisions}

    def settled(subject: str, *answers: AnswerId, declared: bool = False) -> Settlement:
        by_referee = deciders.get(subject) is Author.REFEREE
        return Settlement(subject, answers, declared, round.verdicts.get(subject), by_referee)

    dittos = [ditto for ditto in round.dittos.values() if ditto.by or ditto.id in deciders]
    for ditto in dittos:
        yield settled(ditto.id, ditto.answer, ditto.matches, declared=ditto.by is not None)
    for parting in round.partings:
        ends = (frozenset([ditto.answer, ditto.matches]) for ditto in dittos)
        if not any(straddles(pair, parting.these, parting.those) for pair in ends):
            pair = parting.these[0], parting.those[0]
            by_referee = parting.by is Author.REFEREE
            yield Settlement("/".join(pair), pair, False, Verdict.OVERTURNED, by_referee)
    yield from (settled(answer, answer) for answer in round.answers if answer in deciders)
