"""A tournament's History: who did what and why, gathered from every stream that bears on it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property, reduce
from operator import or_
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.players import Named, names_of
from common.http.callers import Caller
from common.wording import listed
from eventlog import notes, store
from eventlog.aggregates import Aggregate
from eventlog.events import Event
from eventlog.models import StoredEvent
from games import tables
from leagues import access
from leagues.audit import AuditEntry, AuditTable, Told, of_type
from tournaments.models import TableGame
from tournaments.rules.state import Tournament

_NAMES_IN_A_SENTENCE = 4
_STOCK_REASONS = tables.NO_SHOW, tables.NO_SHOW_TAKEN_BACK


@dataclass
class Reader:
    """One of the league's staff, reading one page."""

    caller: Caller
    tournament: UUID
    state: Tournament
    stream: UUID | None = None  # of the event being told
    _names: dict[UUID, str] = field(default_factory=dict)

    @cached_property
    def organizer(self) -> bool:
        return access.is_organizer(self.caller, self.state.scope)

    def table(self) -> AuditTable:
        """Of the event being told, if that is a game's or a room's."""
        assert self.stream
        at = TableGame.objects.get(game=self.stream)
        return AuditTable(at.round, at.table, at.game, voided=not self.state.counts(at.game))

    def name(self, player: UUID) -> str:
        if player not in self._names:
            self._names |= names_of([player], self.state.scope)
        return self._names[player]

    def names(self, players: Sequence[UUID]) -> str:
        """Such as "Ana, Ben and Cy", or "Ana, Ben, Cy and 40 others"."""
        if len(players) <= _NAMES_IN_A_SENTENCE:
            return listed([self.name(player) for player in players])
        names, count = ", ".join(map(self.name, players[:3])), len(players) - 3
        return ngettext(
            "%(names)s and %(count)s other", "%(names)s and %(count)s others", count
        ) % {"names": names, "count": count}


@dataclass(frozen=True)
class Source:
    """A kind of stream that has something to add to History."""

    aggregate: Aggregate[Any]
    where: Callable[[UUID, Tournament], Q]  # its stored events that bear on this tournament
    tell: Callable[[Any, Reader], Told | None]  # None leaves the event out


_sources: dict[str, Source] = {}


def register(source: Source) -> None:
    """Call from `AppConfig.ready`."""
    _sources[source.aggregate.kind] = source


def in_games(aggregate: Aggregate[Any], *kinds: type[Event]) -> Callable[[UUID, Tournament], Q]:
    """The `where` of a source whose streams are the tournament's games, or its rooms."""

    def where(tournament: UUID, state: Tournament) -> Q:
        games = TableGame.objects.filter(tournament=tournament).values_list("game", flat=True)
        return Q(stream__in=list(games), stream__kind=aggregate.kind) & of_type(*kinds)

    return where


def trail(reader: Reader, types: Collection[str] = ()) -> QuerySet[StoredEvent]:
    wanted = (source.where(reader.tournament, reader.state) for source in _sources.values())
    events = StoredEvent.objects.filter(reduce(or_, wanted)).select_related("stream")
    return (events.filter(type__in=types) if types else events).order_by("-at", "-id")


def entries(rows: Sequence[StoredEvent], reader: Reader) -> list[AuditEntry]:
    tellings = [(row, told) for row in rows if (told := _tell(row, reader))]
    reasons = notes.texts(told.note for _row, told in tellings if told.note)
    reasons |= {id: _(text) for id, text in reasons.items() if text in _STOCK_REASONS}
    return [
        AuditEntry(
            row.at,
            row.type,
            Named(row.actor, reader.name(row.actor)) if row.actor else None,
            told.table,
            (reasons.get(told.note) or None) if told.note else None,
            told.data,
            told.summary,
        )
        for row, told in tellings
    ]


def _tell(row: StoredEvent, reader: Reader) -> Told | None:
    source, reader.stream = _sources[row.stream.kind], row.stream_id
    return source.tell(store.from_row(source.aggregate, row).event, reader)
