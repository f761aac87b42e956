"""Taking back a round, the finish or a whole tournament, and disqualifying an entrant."""

from uuid import UUID

from eventlog import notes
from eventlog.transactions import transaction
from games.rules import controls
from tournaments import rounds
from tournaments.aggregate import locked, record
from tournaments.models import Listing
from tournaments.results import results_of
from tournaments.rules import entry, progress
from tournaments.rules.state import Round, Tournament


def void(tournament: UUID, by: UUID, number: int, reason: str) -> None:
    with transaction():
        state = locked(tournament)
        round, why = state.round(number), notes.write_stated(tournament, by, reason)
        progress.require_voidable(state, number)
        # First, so that no table can draw another card after the unseen ones are counted.
        rounds.at_every_table(round, by, controls.void)
        record(tournament, by, lambda now: progress.void(now, number, _unseen(now, round), why))


def reopen(tournament: UUID, by: UUID, reason: str) -> None:
    record(tournament, by, lambda t: progress.reopen(t, notes.write_stated(tournament, by, reason)))


def delete(tournament: UUID, by: UUID, reason: str | None) -> None:
    """Its events stay, as all do, but nothing leads to them."""
    with transaction():
        state = locked(tournament)
        rounds.lock_games(game for round in state.rounds for game in round.games)
        why = notes.write_any(tournament, by, reason)
        record(tournament, by, lambda now: progress.delete(now, results_of(tournament), why))
        for round in state.rounds:
            rounds.at_every_table(round, by, controls.void)
        Listing.objects.filter(id=tournament).update(deleted=True, code=None)


def disqualify(tournament: UUID, by: UUID, player: UUID, reason: str) -> None:
    with transaction():
        locked(tournament)
        why = notes.write_stated(tournament, by, reason)
        rounds.record_and_reseed(tournament, by, entry.disqualify, player, why)


def lift_disqualification(tournament: UUID, by: UUID, player: UUID, reason: str | None) -> None:
    with transaction():
        locked(tournament)
        why = notes.write_any(tournament, by, reason)
        rounds.record_and_reseed(tournament, by, entry.lift_disqualification, player, why)


def _unseen(state: Tournament, round: Round) -> list[UUID]:
    games = rounds.games_of(round)
    sharing = state.rounds if state.terms.same_list else [round]
    seen = {card for one in sharing for game in rounds.games_of(one) for card in game.cards_seen}
    return [card.id for card in games[0].deal.cards if card.id not in seen]
