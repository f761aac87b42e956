"""Reading precedents: those that a game follows, a league's own, and those that leagues share."""

import threading
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from typing import NamedTuple
from uuid import UUID

from cachetools import TTLCache, cached
from django.db.models import QuerySet

from accounts import scopes
from decks.models import Card
from games import masks
from matching import Author, Ruling, Scope, key_of
from rulings import dockets
from rulings.models import Finding, Heat, Strike
from rulings.rules.precedents import Evidence, Precedent, in_force, precedents

_NOW = 2**62  # later than any position
_CASUAL_FINDINGS = 600  # the latest are read, since there is no end to casual games


class Place(NamedTuple):
    scope: str
    card: UUID


class Shared(NamedTuple):
    card: Card
    precedent: Precedent
    leagues: int


def advice(scope: str, heat: UUID | None, cards: tuple[UUID, ...]) -> list[Ruling]:
    """What a game's judge is told of these cards. Every table of a heat is told the same."""
    started = heat and Heat.live().filter(heat=heat).values_list("started", flat=True).first()
    # A projection that has not reached the heat's start knows nothing later than it.
    return _advice_at(scope, cards, started) if started else _advice(scope, cards, _NOW)


def of_league(scope: str, card: UUID | None = None) -> dict[UUID, list[Precedent]]:
    """By card, the struck ones included."""
    findings = _of_leagues(_NOW).filter(scope=scope)
    found = _precedents(findings.filter(card=card) if card else findings, _NOW)
    return {place.card: on_card for place, on_card in found.items()}


def shared(cards: QuerySet[Card]) -> list[Shared]:
    """Those that two or more public leagues follow and no curator has ruled on, widest first."""
    cards = cards.filter(retired=False)
    found = _precedents(_of_leagues(_NOW).filter(card__in=cards.values("id")), _NOW)
    public = {scope for scope in {place.scope for place in found} if scopes.may_read(None, scope)}
    languages = dict(cards.values_list("id", "deck__language"))
    masked_in = cache(lambda scope, language: masks.Mask([scope], language))

    def is_masked(place: Place, precedent: Precedent) -> bool:
        return any(map(masked_in(place.scope, languages[place.card]), precedent.ruling.texts))

    held = [
        ((place.card, precedent.key, precedent.ruling.holds), precedent)
        for place, on_card in found.items()
        for precedent in on_card
        if place.scope in public and not (precedent.struck or is_masked(place, precedent))
    ]
    leagues, examples = Counter(what for what, _ in held), dict(held)
    several = sorted(what for what in leagues if leagues[what] > 1)
    by_id = (
        cards.select_related("deck").prefetch_related("rulings").in_bulk({w[0] for w in several})
    )
    lines = [Shared(by_id[what[0]], examples[what], leagues[what]) for what in several]
    return sorted(filter(_is_unruled, lines), key=lambda line: -line.leagues)


def _is_unruled(line: Shared) -> bool:
    language = line.card.deck.language
    return all(key_of((r.a, r.b), language) != line.precedent.key for r in line.card.rulings.all())


def _advice(scope: str, cards: Sequence[UUID], at: int) -> list[Ruling]:
    casual = _standing(at).filter(scope="", card__in=cards).order_by("-since", "id")
    found = _precedents(casual[: _CASUAL_FINDINGS * len(cards)], at)
    if scope:
        found |= _precedents(_of_leagues(at).filter(scope=scope, card__in=cards), at)
    league = {place.card: each for place, each in found.items() if place.scope}
    return [
        ruling
        for card in cards
        for ruling in in_force(league.get(card, ()), found.get(Place("", card), ()))
    ]


# A hall's tables reveal a card at about the same moment. Only erasure can change the answer.
_advice_at = cached(TTLCache(64, ttl=10), lock=threading.Lock())(_advice)


def _standing(at: int) -> QuerySet[Finding]:
    return Finding.live().filter(since__lt=at).exclude(until__lt=at)


def _of_leagues(at: int) -> QuerySet[Finding]:
    over = Heat.live().filter(ended__lt=at).exclude(voided__lt=at)
    return _standing(at).filter(heat__in=over.values("heat"))


def _precedents(findings: Iterable[Finding], at: int) -> dict[Place, list[Precedent]]:
    rows = sorted(findings, key=lambda row: (row.since, row.subject))
    struck = _struck({row.scope for row in rows} - {""}, at)
    written = dockets.texts(UUID(note) for row in rows for note in row.notes)
    evidence: dict[tuple[Place, str], list[Evidence]] = defaultdict(list)
    for row in rows:
        texts = tuple(row.texts or (written.get(UUID(note), "") for note in row.notes))
        if all(texts):
            scope = Scope.LEAGUE if row.scope else Scope.CASUAL
            author = Author.REFEREE if row.by_referee else Author.PLAYERS
            ruling = Ruling(texts, row.holds, scope, author, row.card)
            is_struck = struck.get((row.card, row.source, row.subject), 0) >= row.since
            evidence[Place(row.scope, row.card), row.language].append(
                Evidence(row.source, row.subject, ruling, frozenset(row.players), is_struck)
            )
    found: dict[Place, list[Precedent]] = defaultdict(list)
    for (place, language), on_card in evidence.items():
        found[place] += precedents(on_card, language)
    return found


def _struck(leagues: Collection[str], at: int) -> dict[tuple[UUID, UUID, str], int]:
    strikes = Strike.objects.filter(scope__in=leagues, since__lt=at).exclude(until__lt=at)
    return {(s.card, s.source, s.subject): s.since for s in strikes.order_by("since")}
