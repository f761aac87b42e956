"""Creating a tournament, changing it, and ending it."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID, uuid4

from django.utils.translation import gettext as _
from msgspec.structs import replace

from accounts.players import clean_name
from decks import dealing
from eventlog import clock, notes, store
from eventlog.errors import Invalid
from eventlog.transactions import transaction
from leagues.models import Season
from leagues.rules.scopes import league_scope
from rooms.commands import ROOM
from rooms.rules import own_pace
from tournaments import deals, entrants, rounds
from tournaments.aggregate import TOURNAMENT, locked, record, require_unchanged
from tournaments.models import Listing
from tournaments.results import results_of
from tournaments.rules import divisions, progress, schedule, waiting
from tournaments.rules import events as e
from tournaments.rules.state import Tournament
from tournaments.rules.terms import Terms, check_terms

_DETAILS = ("starts_at", "venue", "description", "listed")  # columns of the listing
_SETTINGS = (
    e.TermsChanged,
    e.TournamentRenamed,
    e.DetailsChanged,
    e.CapacityChanged,
    e.DivisionsChanged,
    e.ScheduleChanged,
)


def create(league: UUID, by: UUID, name: str, terms: Terms, **details: Any) -> UUID:
    """`details` are those of the listing, `capacity`, `divisions` and `schedule`."""
    check_terms(terms)
    _check_season(league, terms.season)
    id, now = uuid4(), clock.now()
    # Refuses a wrong deck now, not on the night.
    if terms.programme:
        deals.check_supply(id, Tournament(league, terms))
    dealing.choose(terms.kind, terms.decks, scope=league_scope(league))
    with transaction():
        Listing.objects.create(
            id=id, league_id=league, season_id=terms.season, name=clean_name(name), created=now
        )
        store.create(TOURNAMENT, id, e.TournamentCreated(league, terms), actor=by, at=now)
        _describe(id, by, details, reason=None)
        _set_entry(id, by, details)
        _set_schedule(id, by, details)
    return id


def change(
    tournament: UUID,
    by: UUID,
    name: str | None,
    *,
    reason: str | None = None,
    since: int | None = None,
    **changes: Any,
) -> None:
    """`changes` are fields of `Terms`, and the details that `create` takes."""
    with transaction():
        before = locked(tournament)
        require_unchanged(tournament, since, *_SETTINGS)
        of_terms = {field: changes[field] for field in Terms.__struct_fields__ if field in changes}
        terms = replace(before.terms, **of_terms)
        _check_season(before.league, terms.season)
        if terms.decks != before.terms.decks:
            dealing.choose(terms.kind, terms.decks, scope=before.scope)
        record(tournament, by, progress.change_terms, terms)
        if terms.programme and _dealt_by(terms) != _dealt_by(before.terms):
            deals.check_supply(tournament, replace(before, terms=terms))
        Listing.objects.filter(id=tournament).update(season_id=terms.season)
        if name is not None:
            _rename(tournament, by, clean_name(name))
        _describe(tournament, by, changes, reason)
        _set_entry(tournament, by, changes)
        _set_schedule(tournament, by, changes)
        rounds.reseed(tournament, by)


def reschedule(tournament: UUID, by: UUID, wanted: e.Schedule | None) -> None:
    """Work the windows out afresh. A room that is open moves with its window."""
    listing, before = Listing.objects.get(id=tournament), locked(tournament)
    id = before.rounds[-1].room if before.rounds else None
    room = ROOM.lock(id).state if id else None
    closes_at = room.settings.closes_at if room and room.is_open else None
    first, zone = listing.starts_at, listing.league.time_zone
    closed = len(before.qualifying_rounds) - bool(closes_at)
    after = record(tournament, by, schedule.change, wanted, first, zone, by, closed)
    was, plan = before.scheduled, after.scheduled
    if id and closes_at and wanted and plan and plan != was:
        window = plan.windows[closed]
        at = (
            schedule.moved_closing(closes_at, was.windows[closed], window) if was else window.closes
        )
        ROOM.perform(id, by, own_pace.move_closing, at, 3600 * wanted.review_hours)


def finish(tournament: UUID, by: UUID, *, early: bool) -> None:
    with transaction():
        record(tournament, by, lambda t: progress.finish(t, results_of(tournament), early=early))
        entrants.close_sign_up(tournament)


def cancel(tournament: UUID, by: UUID) -> None:
    with transaction():
        record(tournament, by, progress.cancel)
        entrants.close_sign_up(tournament)


def _rename(tournament: UUID, by: UUID, name: str) -> None:
    listing = Listing.objects.filter(id=tournament)
    if (old := listing.get().name) != name:
        listing.update(name=name)
        names = (notes.write(tournament, by, text) for text in (old, name))
        record(tournament, by, lambda _: [e.TournamentRenamed(*names)])


def _describe(tournament: UUID, by: UUID, given: Mapping[str, Any], reason: str | None) -> None:
    listing = Listing.objects.get(id=tournament)
    wanted = {field: _tidy(given[field]) for field in _DETAILS if field in given}
    changed = tuple(field for field in wanted if wanted[field] != getattr(listing, field))
    if changed:
        Listing.objects.filter(id=tournament).update(**wanted)
        listing.refresh_from_db()
        why = notes.write_any(tournament, by, reason)
        event = e.DetailsChanged(changed, listing.starts_at, listing.listed, why)
        record(tournament, by, lambda _: [event])


def _tidy(value: Any) -> Any:
    return value.strip() if isinstance(value, str) else value


def _set_entry(tournament: UUID, by: UUID, given: Mapping[str, Any]) -> None:
    if "capacity" in given:
        record(tournament, by, lambda state: waiting.set_capacity(state, given["capacity"]))
    if "divisions" in given:
        record(tournament, by, lambda state: divisions.set_divisions(state, given["divisions"]))


def _set_schedule(tournament: UUID, by: UUID, given: Mapping[str, Any]) -> None:
    """It also follows the start time and the number of rounds."""
    if given.keys() & {"schedule", "starts_at", "rounds", "format"}:
        plan = locked(tournament).scheduled
        reschedule(tournament, by, given.get("schedule", plan and plan.schedule))


def _dealt_by(terms: Terms) -> tuple[object, ...]:
    return terms.programme, terms.same_list, terms.cut, terms.plan(terms.rounds + 1)


def _check_season(league: UUID, season: UUID | None) -> None:
    if season and not Season.objects.filter(id=season, league_id=league).exists():
        raise Invalid("season", _("This league has no such season."))
