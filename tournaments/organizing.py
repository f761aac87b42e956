"""Creating a tournament, changing it, and ending it."""

from typing import Any
from uuid import UUID, uuid4

from msgspec.structs import replace

from accounts.players import clean_name
from decks import dealing
from eventlog import clock, store
from eventlog.errors import Invalid
from eventlog.transactions import transaction
from tournaments import entrants, rounds
from tournaments.aggregate import TOURNAMENT, locked, record
from tournaments.models import Listing, Season
from tournaments.results import results_of
from tournaments.rules import progress
from tournaments.rules.events import TournamentCreated
from tournaments.rules.terms import Terms, check_terms


def create(league: UUID, by: UUID, name: str, terms: Terms) -> UUID:
    check_terms(terms)
    _check_season(league, terms.season)
    dealing.stock(terms.kind, terms.decks)  # refuses a wrong deck now, not on the night
    id, now = uuid4(), clock.now()
    with transaction():
        Listing.objects.create(
            id=id, league_id=league, season_id=terms.season, name=clean_name(name), created=now
        )
        store.create(TOURNAMENT, id, TournamentCreated(league, terms), actor=by, at=now)
    return id


def change(tournament: UUID, by: UUID, name: str | None, **changes: Any) -> None:
    """`changes` are fields of `Terms`."""
    with transaction():
        before = locked(tournament)
        terms = replace(before.terms, **changes)
        _check_season(before.league, terms.season)
        if terms.decks != before.terms.decks:
            dealing.stock(terms.kind, terms.decks)
        record(tournament, by, lambda state: progress.change_terms(state, terms))
        rounds.reseed(tournament, by)
        renamed = {} if name is None else {"name": clean_name(name)}
        Listing.objects.filter(id=tournament).update(season_id=terms.season, **renamed)


def finish(tournament: UUID, by: UUID, *, early: bool) -> None:
    with transaction():
        record(tournament, by, lambda t: progress.finish(t, results_of(tournament), early=early))
        entrants.close_sign_up(tournament)


def cancel(tournament: UUID, by: UUID) -> None:
    with transaction():
        record(tournament, by, progress.cancel)
        entrants.close_sign_up(tournament)


def _check_season(league: UUID, season: UUID | None) -> None:
    if season and not Season.objects.filter(id=season, league_id=league).exists():
        raise Invalid("season", "This league has no such season.")
