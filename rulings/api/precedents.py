"""A league's precedents, for its organizers, and those that leagues share, for curators."""

from collections.abc import Iterable
from typing import Annotated
from uuid import UUID

from django.http import HttpRequest
from msgspec import Meta, Struct

from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.idempotency import Once
from common.http.paging import Page, Paged, page_of
from common.http.parsing import Body
from decks.access import STUDY
from decks.api.shapes import Answer
from decks.models import Card, Deck
from leagues.access import ORGANIZE
from leagues.models import League
from matching import Author, caseless
from rulings.precedents import selectors, strikes
from rulings.rules.precedents import Precedent, PrecedentEffect

Texts = Annotated[list[str], Meta(description="A pair of answers, or a single one.")]


class PrecedentSearch(Paged):
    search: Annotated[str, Meta(max_length=100, description="Part of a card or an answer.")] = ""


class LeaguePrecedent(Struct):
    card: UUID
    prompt: str
    texts: Texts
    effect: PrecedentEffect
    by_referee: bool
    tables: Annotated[int, Meta(description="How many decided so by themselves.")]
    struck: bool


class SharedPrecedent(Struct):
    card: UUID
    prompt: str
    texts: Texts
    effect: PrecedentEffect
    leagues: Annotated[int, Meta(description="How many hold it.")]


class NamedPrecedent(Body):
    card: UUID
    texts: Annotated[list[Answer], Meta(min_length=1, max_length=2, examples=[["couch", "sofa"]])]


class Precedents(Endpoint):
    @operation("list_precedents", needs=ORGANIZE)
    def get(
        self, request: HttpRequest, caller: Caller, league: League, query: PrecedentSearch
    ) -> Page[LeaguePrecedent]:
        """List what a league's games follow by themselves, by card. For its organizers."""
        found = selectors.of_league(league.scope)
        prompts, wanted = _prompts(found), caseless(query.search.strip())
        lines = [
            _line(card, prompts[card], precedent)
            for card in sorted(prompts, key=lambda card: (prompts[card], card))
            for precedent in sorted(found[card], key=lambda precedent: precedent.key)
            if any(wanted in caseless(text) for text in (prompts[card], *precedent.ruling.texts))
        ]
        return page_of(request, query, lines)


class Strike(Endpoint):
    @operation("strike_precedent", needs=ORGANIZE)
    def post(
        self, caller: Caller, once: Once, league: League, body: NamedPrecedent
    ) -> LeaguePrecedent:
        """Stop following a precedent, in rounds that start from now on.

        More tables do not bring it back. A referee's later ruling does.
        """
        scope = league.scope
        once.do(lambda: strikes.strike(scope, body.card, body.texts))
        return _named(scope, body)


class Restore(Endpoint):
    @operation("restore_precedent", needs=ORGANIZE)
    def post(
        self, caller: Caller, once: Once, league: League, body: NamedPrecedent
    ) -> LeaguePrecedent:
        """Follow a struck precedent again, in rounds that start from now on."""
        scope = league.scope
        once.do(lambda: strikes.restore(scope, body.card, body.texts))
        return _named(scope, body)


class Shared(Endpoint):
    @operation("list_shared_precedents", needs=STUDY)
    def get(
        self, request: HttpRequest, caller: Caller, deck: Deck, query: Paged
    ) -> Page[SharedPrecedent]:
        """List a deck's precedents that several public leagues hold, the most widely held first.

        A pair leaves the list when its card gets a ruling on it.
        """
        lines = [
            SharedPrecedent(
                card.id, card.text, list(precedent.ruling.texts), precedent.effect, leagues
            )
            for card, precedent, leagues in selectors.shared(deck.cards.all())
        ]
        return page_of(request, query, lines)


def _prompts(cards: Iterable[UUID]) -> dict[UUID, str]:
    return {id: card.text for id, card in Card.objects.only("text").in_bulk(list(cards)).items()}


def _named(scope: str, named: NamedPrecedent) -> LeaguePrecedent:
    precedent = strikes.find(scope, named.card, named.texts)
    return _line(named.card, _prompts([named.card]).get(named.card, ""), precedent)


def _line(card: UUID, prompt: str, precedent: Precedent) -> LeaguePrecedent:
    return LeaguePrecedent(
        *(card, prompt, list(precedent.ruling.texts), precedent.effect),
        *(precedent.ruling.author is Author.REFEREE, precedent.tables, precedent.struck),
    )
