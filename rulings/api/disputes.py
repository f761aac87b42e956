"""What a league's staff can see across the tables: disputes, and unusual matches."""

from collections.abc import Callable
from functools import partial
from typing import Annotated
from uuid import UUID

from django.http import HttpRequest
from msgspec import Meta, Struct

import rooms.access
import rooms.commands
from accounts.players import Named, names_of
from common.http.callers import Caller
from common.http.endpoints import Endpoint, operation
from common.http.paging import Page, Paged, page_of
from games import masks
from rulings.api.rulings import CardNumber
from rulings.halls import Hall, is_playing
from rulings.rules.coincidences import UnusualPair, unusual_pairs
from rulings.rules.disputes import CardAtTable, Dispute, disputes
from scoring.cards.played import cards_in_room
from scoring.cards.revealed import RevealedCard, cards_at_table
from tournaments import access
from tournaments.aggregate import state_of
from tournaments.rules.state import Round, Tournament


class DisputeLine(Struct):
    """It has either `a` and `b`, or `answer`."""

    round: CardNumber
    slot: int
    prompt: str
    holding: Annotated[list[int], Meta(description="Tables where they match, or it stands.")]
    not_holding: Annotated[list[int], Meta(description="Tables where they do not.")]
    voting: Annotated[list[int], Meta(description="Those of them that are voting on it now.")]
    points: Annotated[int, Meta(description="How many depend on it, at all those tables.")]
    a: str | None = None
    b: str | None = None
    answer: str | None = None


class DrawnCard(Struct):
    round: CardNumber
    prompts: list[str]
    letter: str | None
    revealed: Annotated[bool, Meta(description="At some table.")]


class DisputePage(Page[DisputeLine]):
    """Follow `next` until it is null."""

    hidden: Annotated[bool, Meta(description="You are playing, so there are no results.")]
    in_play: Annotated[bool, Meta(description="Once it is not, only an organizer can rule.")]
    cards: Annotated[list[DrawnCard], Meta(description="Those drawn at a table that you may see.")]


class UnusualMatch(Struct):
    round: Annotated[int, Meta(description="Of the tournament.")]
    table: int
    game: UUID
    card: CardNumber
    prompt: str
    texts: Annotated[list[str], Meta(description="In the order of the pair's players.")]
    players_asked: Annotated[int, Meta(description="How many in the hall answered that prompt.")]


class UnusualPlayers(Struct):
    players: list[Named]
    cards_together: int
    usual: Annotated[float, Meta(description="What other pairs average over as many cards.")]
    matches: list[UnusualMatch]


class Disputes(Endpoint):
    @operation("list_disputes", needs=access.REFEREE)
    def get(
        self, request: HttpRequest, caller: Caller, tournament: UUID, round: int, query: Paged
    ) -> DisputePage:
        """List what tables are voting on or have settled differently, the most points first.

        For the league's staff. One who is playing in this round sees none until it has ended.
        """
        hall = Hall(tournament, state_of(tournament), round)
        hidden = is_playing(caller.id, hall.heat)
        revealed = () if hidden else hall.revealed()
        found = disputes(
            [CardAtTable(at.table.number, at.game, at.round, at.sheets) for at in revealed]
        )
        page = page_of(request, query, found, lambda lines: list(map(_line, lines)))
        cards = [
            DrawnCard(drawn.number, [c.text for c in drawn.cards], drawn.letter, drawn.revealed)
            for drawn in hall.drawn_in_sight_of(caller.id).values()
        ]
        return DisputePage(page.results, page.next, page.previous, hidden, hall.in_play, cards)


class UnusualMatches(Endpoint):
    @operation("list_unusual_matches", needs=access.REFEREE)
    def get(
        self, request: HttpRequest, caller: Caller, tournament: UUID, query: Paged
    ) -> Page[UnusualPlayers]:
        """List pairs of players who keep matching on answers that nobody else in the hall gave.

        For the league's staff, and without a round that the caller is playing in. It proves
        nothing, and changes no score.
        """
        state = state_of(tournament)
        cards = {
            round.number: _cards(tournament, state, round, caller.id) for round in state.rounds
        }
        tables = {table.game: table.number for _, table in state.tables()}
        return page_of(
            request,
            query,
            unusual_pairs(cards),
            partial(_players, partial(names_of, scope=state.scope), tables),
        )


class UnusualMatchesInRoom(Endpoint):
    @operation("list_unusual_matches_in_room", needs=rooms.access.HOST, confined=True)
    def get(
        self, request: HttpRequest, caller: Caller, room: UUID, query: Paged
    ) -> Page[UnusualPlayers]:
        """The same for one room's revealed cards. For its host."""
        loaded = rooms.commands.load(room)
        pairs = unusual_pairs({1: list(cards_in_room(room, loaded.state))})
        names = partial(masks.names, loaded.state)
        return page_of(request, query, pairs, partial(_players, names, {room: 1}))


def _line(dispute: Dispute) -> DisputeLine:
    line = DisputeLine(
        *(dispute.subject.card, dispute.subject.slot, dispute.prompt),
        *(dispute.holding, dispute.not_holding, dispute.voting),
        points=dispute.points,
    )
    if len(dispute.texts) == 2:
        line.a, line.b = dispute.texts
    else:
        [line.answer] = dispute.texts
    return line


def _cards(tournament: UUID, state: Tournament, round: Round, reader: UUID) -> list[RevealedCard]:
    if round.room:
        return list(cards_in_room(round.room, rooms.commands.load(round.room).state))
    hall = Hall(tournament, state, round.number)
    if is_playing(reader, hall.heat):
        return []
    return [
        card
        for at in hall.revealed()
        for card in cards_at_table(at.table.game, at.game, at.round, at.sheets)
    ]


def _players(
    name: Callable[[list[UUID]], dict[UUID, str]], tables: dict[UUID, int], pairs: list[UnusualPair]
) -> list[UnusualPlayers]:
    names = name([player for pair in pairs for player in pair.players])
    return [
        UnusualPlayers(
            [Named(player, names[player]) for player in pair.players],
            pair.cards_together,
            round(pair.usual, 2),
            [
                UnusualMatch(
                    *(each.round, tables[each.game], each.game, each.card, each.prompt),
                    *(list(each.texts), each.players_asked),
                )
                for each in pair.matches
            ],
        )
        for pair in pairs
    ]
