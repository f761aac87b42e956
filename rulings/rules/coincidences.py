"""Pairs of players who keep matching on answers that nobody else in the hall gave."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import comb, exp, lgamma, log
from uuid import UUID

from eventlog.events import Value
from games.rules.pieces import AnswerId, PlayerId
from matching import identity
from scoring.cards.revealed import RevealedCard

LEAST_MATCHES = 2
# In a small hall most matches are between two players, so the hall itself sets the bar: a pair is
# listed if chance alone would bring up fewer than this many such pairs in the whole tournament.
BY_CHANCE = 0.2

Pair = tuple[PlayerId, PlayerId]


class Coincidence(Value, frozen=True):
    round: int  # of the tournament
    game: UUID
    card: int
    prompt: str
    texts: tuple[str, str]  # in the order of the pair's players
    players_asked: int


class UnusualPair(Value, frozen=True):
    players: Pair
    cards_together: int
    usual: float  # for two players of this tournament, over as many cards
    matches: tuple[Coincidence, ...]


def unusual_pairs(rounds: Mapping[int, Sequence[RevealedCard]]) -> list[UnusualPair]:
    """From each round's cards. Those with the most such matches come first."""
    found: dict[Pair, list[Coincidence]] = defaultdict(list)
    for number, cards in rounds.items():
        for pair, coincidence in _coincidences(number, cards):
            found[pair].append(coincidence)
    # Counted, not listed: a room of 2,000 has two million pairs.
    wrote_on: dict[PlayerId, set[int]] = defaultdict(set)
    seated: dict[UUID, set[PlayerId]] = defaultdict(set)
    chances = 0
    for index, card in enumerate(card for cards in rounds.values() for card in cards):
        writers = _writers(card)
        chances += comb(len(writers), 2)
        seated[card.source] |= writers
        for player in writers:
            wrote_on[player].add(index)
    who_met = min(sum(comb(len(some), 2) for some in seated.values()), comb(len(wrote_on), 2))

    matches, pairs = sum(map(len, found.values())), []
    for pair, theirs in found.items():
        together = len(wrote_on[pair[0]] & wrote_on[pair[1]])
        usual = together * (matches - len(theirs)) / max(chances - together, 1)
        expected = who_met * _chance_of_at_least(len(theirs), usual)
        if len(theirs) >= LEAST_MATCHES and expected < BY_CHANCE:
            pairs.append(UnusualPair(pair, together, usual, tuple(theirs)))
    return sorted(pairs, key=lambda p: (-len(p.matches), p.cards_together, p.players))


def _chance_of_at_least(count: int, mean: float) -> float:
    """By Poisson's distribution."""
    if not mean:
        return 0
    return 1 - sum(exp(n * log(mean) - mean - lgamma(n + 1)) for n in range(count))


def _coincidences(number: int, cards: Sequence[RevealedCard]) -> Iterator[tuple[Pair, Coincidence]]:
    gave: dict[tuple[int, int, str], set[PlayerId]] = defaultdict(set)
    asked: Counter[tuple[int, int]] = Counter()
    for card in cards:
        asked[card.number, card.slot] += len(_writers(card))
        for id, answer in card.answers.items():
            gave[_place(card, id)].add(answer.player)

    for card in cards:
        for group in card.groups:
            written = {card.answers[id].player: card.answers[id].text for id in group}
            if len(written) != 2 or not all(written.values()):
                continue
            if all(gave[_place(card, id)] <= written.keys() for id in group):
                one, other = sorted(written)
                where = number, card.source, card.number, card.card.text
                texts = written[one], written[other]
                yield (one, other), Coincidence(*where, texts, asked[card.number, card.slot])


def _writers(card: RevealedCard) -> set[PlayerId]:
    return {answer.player for answer in card.answers.values()}


def _place(card: RevealedCard, answer: AnswerId) -> tuple[int, int, str]:
    return card.number, card.slot, identity(card.answers[answer].text, card.language)
