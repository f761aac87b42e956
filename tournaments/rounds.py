"""Drawing a round and starting it, and the changes to the field that a draft follows."""

import secrets
from collections import Counter
from collections.abc import Sequence
from uuid import UUID, uuid4

from eventlog import notes
from eventlog.transactions import transaction
from games import tables
from games.rules.kinds import KINDS
from games.rules.pieces import Deal
from tournaments.aggregate import locked, record, state_of
from tournaments.models import Season, TableGame
from tournaments.results import results_of
from tournaments.rules import cut, draws, entry
from tournaments.rules.events import Stage
from tournaments.rules.state import Tournament


def draw(tournament: UUID, by: UUID, seed: int | None) -> int:
    """Returns the round's number. Call it outside a transaction: a search can take a second."""
    state = state_of(tournament)
    if draws.after_cut(state):
        with transaction():
            # Never the organizer's seed, which they could try until the lot suited them.
            state = record(tournament, by, lambda now: cut.draw_lot(now, _chance()))
            return _store_draft(tournament, by, state, seed)
    return _store_draft(tournament, by, state, seed)


def seat_by_hand(tournament: UUID, by: UUID, number: int, seating: draws.Seating) -> None:
    record(
        tournament, by, lambda t: [draws.seat_by_hand(t, results_of(tournament), number, seating)]
    )


def start(tournament: UUID, by: UUID, number: int) -> None:
    """Every table starts, or none does."""
    with transaction():
        state = locked(tournament)
        if 1 <= number <= len(state.rounds):
            return
        results = results_of(tournament)
        draft, deal, heat = draws.ready_draft(state, results, number), _deal(state), uuid4()
        games = [
            tables.open_table(
                KINDS[state.terms.kind],
                state.terms.settings,
                deal,
                players,
                by=by,
                scope=state.scope,
                heat=heat,
                tie_breaks=draft.stage is Stage.FINAL,
            )
            for players in draft.tables
        ]
        TableGame.objects.bulk_create(
            TableGame(game=game, tournament_id=tournament, round=number, table=table)
            for table, game in enumerate(games, 1)
        )
        cards = [card.id for card in deal.cards]
        record(tournament, by, lambda now: draws.start(now, results, games, cards))


def withdraw(tournament: UUID, by: UUID, player: UUID, reason: str | None) -> None:
    with transaction():
        record(tournament, by, lambda t: entry.withdraw(t, player, _note(tournament, by, reason)))
        reseed(tournament, by)


def bring_back(tournament: UUID, by: UUID, player: UUID) -> None:
    with transaction():
        record(tournament, by, lambda state: entry.come_back(state, player))
        reseed(tournament, by)


def pick(tournament: UUID, by: UUID, players: Sequence[UUID], reason: str | None) -> None:
    with transaction():
        locked(tournament)
        results, note = results_of(tournament), _note(tournament, by, reason)
        record(tournament, by, lambda state: cut.pick(state, results, players, note))
        reseed(tournament, by)


def reseed(tournament: UUID, by: UUID | None) -> None:
    record(tournament, by, lambda t: draws.reseed(t, results_of(tournament)) if t.draft else [])


def _store_draft(tournament: UUID, by: UUID, state: Tournament, seed: int | None) -> int:
    rejected = state.draft.tables if state.draft and seed is None else ()
    draft = draws.draw(state, results_of(tournament), _chance() if seed is None else seed, rejected)
    record(tournament, by, lambda now: draws.keep(now, state, draft))
    return draft.round


def _deal(state: Tournament) -> Deal:
    """Never a card of this tournament's, and those that the season has seen least."""
    terms = state.terms
    seen: Counter[UUID] = Counter()
    if terms.season:
        # Locked, so that two tournaments starting at once are not dealt the same cards.
        season = Season.objects.select_for_update(no_key=True).get(id=terms.season)
        for other in season.tournaments.values_list("id", flat=True):
            seen.update(state_of(other).dealt)
    assert terms.settings.rounds
    return tables.deal(
        KINDS[terms.kind],
        terms.decks,
        terms.settings,
        terms.settings.rounds,
        seen=seen,
        barred=state.dealt,
    )


def _note(tournament: UUID, by: UUID, reason: str | None) -> UUID | None:
    return notes.write(tournament, by, reason) if reason else None


def _chance() -> int:
    return secrets.randbits(31)
