"""Drawing a round and starting it, and the changes to the field that a draft follows."""

import secrets
from collections.abc import Iterable, Sequence
from typing import Any
from uuid import UUID, uuid4

from django.utils.translation import gettext as _

from eventlog import clock, notes
from eventlog.errors import Refusal
from eventlog.transactions import transaction
from games import tables
from games.play import GAME
from games.rules.cycle import Args, Move
from games.rules.letters import split_faces
from games.rules.pieces import Deal
from games.rules.state import GameOrRoom
from games.runner import runner_of
from rooms import halls
from rooms.commands import ROOM
from tournaments import deals
from tournaments.aggregate import Decide, locked, record, require_unchanged, state_of
from tournaments.models import TableGame
from tournaments.results import results_of
from tournaments.rules import cut, draws, entry, schedule
from tournaments.rules.events import (
    DraftDiscarded,
    LettersDealt,
    Pin,
    QualifiersPicked,
    RoundDrawn,
    Stage,
    WishesChanged,
)
from tournaments.rules.state import Round, Tournament


def draw(tournament: UUID, by: UUID, seed: int | None) -> int:
    """Returns the round's number. Call it outside a transaction: a search can take a second."""
    state = state_of(tournament)
    if draws.after_cut(state):
        with transaction():
            # Never the organizer's seed, which they could try until the lot suited them.
            state = record(tournament, by, lambda now: cut.draw_lot(now, _chance()))
            return _store_draft(tournament, by, state, seed)
    return _store_draft(tournament, by, state, seed)


def seat_by_hand(
    tournament: UUID, by: UUID, number: int, seating: draws.Seating, since: int | None = None
) -> None:
    with transaction():
        require_unchanged(tournament, since, RoundDrawn, DraftDiscarded)
        results = results_of(tournament)
        record(tournament, by, lambda t: [draws.seat_by_hand(t, results, number, seating)])


def show(tournament: UUID, by: UUID, number: int) -> None:
    record(tournament, by, lambda state: draws.show(state, results_of(tournament), number))


def wish(
    tournament: UUID,
    by: UUID,
    keep_apart: Sequence[tuple[UUID, UUID]],
    pins: Sequence[Pin],
    since: int | None = None,
) -> None:
    with transaction():
        require_unchanged(tournament, since, WishesChanged)
        record(tournament, by, draws.wish, keep_apart, pins)


def start(
    tournament: UUID, by: UUID, number: int, *, paper: bool = False, since: int | None = None
) -> None:
    """Every table starts, or none does."""
    with transaction():
        state = locked(tournament)
        if 1 <= number <= len(state.rounds):
            return
        require_unchanged(tournament, since, RoundDrawn)
        results = results_of(tournament)
        if state.next_is_a_room:
            draws.require_next(state, number)
            if paper:
                raise Refusal("is_a_room", _("A room cannot be played on paper."))
            everyone = draws.draw(state, results, seed=0)  # whoever is there by now
            state = record(tournament, by, lambda now: [] if now.draft == everyone else [everyone])
        draft, deal = (
            draws.ready_draft(state, results, number),
            deals.for_next_round(tournament, state),
        )
        if state.next_is_a_room:
            games = [_open_room(state, deal, draft.tables[0], by)]
        else:
            games = _open_tables(state, deal, draft, by, paper)
        TableGame.objects.bulk_create(
            TableGame(game=game, tournament_id=tournament, round=number, table=table)
            for table, game in enumerate(games, 1)
        )
        cards = [card.id for card in deal.cards]
        record(tournament, by, lambda now: draws.start(now, results, games, cards, paper=paper))
        if letters := split_faces(deal.letters)[: state.next_plan.settings.rounds]:
            record(tournament, by, lambda _: [LettersDealt(number, tuple(letters))])


def games_of(round: Round) -> list[GameOrRoom]:
    return [(ROOM if round.room else GAME).load(game).state for game in round.games]


def at_every_table(round: Round, by: UUID, move: Move[Any, Any]) -> None:
    for game in round.games:
        (ROOM if round.room else GAME).perform(game, by, move)


def lock_games(games: Iterable[UUID]) -> None:
    """Before deciding on their results, so that none ends in between."""
    for game in sorted(games):
        runner_of(game).lock(game)


def withdraw(tournament: UUID, by: UUID, player: UUID, reason: str | None) -> None:
    record_and_reseed(
        tournament, by, lambda t: entry.withdraw(t, player, notes.write_any(tournament, by, reason))
    )


def record_and_reseed(
    tournament: UUID, by: UUID, decide: Decide[*Args], *args: *Args
) -> Tournament:
    """For what may change who makes the cut, so that its draft follows."""
    with transaction():
        state = record(tournament, by, decide, *args)
        reseed(tournament, by)
    return state


def pick(
    tournament: UUID,
    by: UUID,
    players: Sequence[UUID],
    reason: str | None,
    since: int | None = None,
) -> None:
    with transaction():
        locked(tournament)
        require_unchanged(tournament, since, QualifiersPicked)
        results, why = results_of(tournament), notes.write_any(tournament, by, reason)
        record_and_reseed(tournament, by, cut.pick, results, players, why)


def reseed(tournament: UUID, by: UUID | None) -> None:
    record(tournament, by, lambda t: draws.reseed(t, results_of(tournament)) if t.draft else [])


def _open_tables(
    state: Tournament, deal: Deal, draft: RoundDrawn, by: UUID, paper: bool
) -> list[UUID]:
    heat = uuid4()
    return [
        tables.open_table(
            *(state.next_plan.rules, state.next_plan.settings, deal, players),
            by=by,
            scope=state.scope,
            heat=heat,
            tie_breaks=draft.stage is Stage.FINAL,
            paper=paper,
        )
        for players in draft.tables
    ]


def _open_room(state: Tournament, deal: Deal, players: Sequence[UUID], by: UUID) -> UUID:
    terms, plan = state.terms, state.scheduled and state.scheduled.schedule
    closes_at, review_seconds = (
        schedule.next_closing(state, clock.now()),
        3600 * plan.review_hours if plan else 0,
    )
    played = state.next_plan
    settings = halls.settings_for(played.settings, terms.table_size, closes_at, review_seconds)
    return halls.open_room(played.rules, settings, deal, players, by=by, scope=state.scope)


def _store_draft(tournament: UUID, by: UUID, state: Tournament, seed: int | None) -> int:
    rejected = state.draft.tables if state.draft and seed is None else ()
    draft = draws.draw(state, results_of(tournament), _chance() if seed is None else seed, rejected)
    record(tournament, by, draws.keep, state, draft)
    return draft.round


def _chance() -> int:
    return secrets.randbits(31)
