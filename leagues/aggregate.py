"""A league's stream, and the rows that repeat it for quick reading. Lock it before a tournament."""

from collections.abc import Iterator
from uuid import UUID

from django.utils.translation import gettext_noop

from accounts.models import Persona
from eventlog import clock, notes, store
from eventlog.aggregates import Aggregate
from eventlog.events import Event
from eventlog.models import Stream
from eventlog.side_tables import History, SideTables
from leagues import merges
from leagues.models import League
from leagues.rules.events import EVENTS, LeagueLogOpened, LeagueState, begin, evolve
from leagues.rules.scopes import league_scope

LEAGUE: Aggregate[LeagueState] = Aggregate(
    "league",
    EVENTS,
    begin,
    evolve,
    scope=lambda state: league_scope(state.league),
    missing=gettext_noop("There is no such league."),
)


def lock(league: UUID) -> League:
    """The row as it now is, which nobody else can change until this transaction ends."""
    return League.objects.select_for_update(no_key=True).get(id=league)


def state_of(league: UUID) -> LeagueState:
    return store.load(LEAGUE, league).state if _has_stream(league) else LeagueState(league)


def record(league: UUID, by: UUID | None, *events: Event) -> None:
    stream = _locked_stream(league)
    before = stream.state
    stream.append(events, actor=by, at=clock.now())
    if stream.state != before:
        _store(stream.state)


def note(league: UUID, by: UUID, text: str | None) -> UUID | None:
    _locked_stream(league)
    return notes.write_any(league, by, text)


def _has_stream(league: UUID) -> bool:
    return Stream.objects.filter(id=league).exists()


def _locked_stream(league: UUID) -> store.Locked[LeagueState]:
    lock(league)
    if _has_stream(league):
        return store.lock(LEAGUE, league)
    return store.create(LEAGUE, league, LeagueLogOpened(league), actor=None, at=clock.now())


def _store(state: LeagueState) -> None:
    League.objects.filter(id=state.league).update(private=state.private, time_zone=state.time_zone)
    stored = merges.survivors(state.league)
    for player in stored.keys() | state.merged.keys():
        kept = state.kept(player) if player in state.merged else None
        if stored.get(player) != kept:
            Persona.objects.update_or_create(
                scope=league_scope(state.league), player_id=player, defaults={"same_as_id": kept}
            )


def _faults(league: UUID, history: History) -> Iterator[str]:
    state = LEAGUE.replayed(history)
    if not League.objects.filter(id=league, private=state.private, time_zone=state.time_zone):
        yield "its privacy or time zone differs from the log."
    if merges.survivors(league) != {player: state.kept(player) for player in state.merged}:
        yield "its merged members differ from the log."


ROWS = SideTables(LEAGUE.kind, _faults, rebuild=lambda _, history: _store(LEAGUE.replayed(history)))
