"""Who did what and why: the tournament's own events, and what bore on a result at its tables."""

from collections.abc import Collection, Sequence
from typing import Annotated, Any
from uuid import UUID

from django.db.models import Q, QuerySet
from msgspec import Meta, Struct

import games.access
from accounts.players import Named, names_of
from common.http.callers import Caller
from eventlog import notes
from eventlog.events import Time
from eventlog.models import StoredEvent
from games import play
from games.rules import events as at_table
from games.rules.secrecy import visible_fields
from tournaments import access
from tournaments.aggregate import TOURNAMENT
from tournaments.models import TableGame
from tournaments.rules.events import CardsDealt, TableReported
from tournaments.rules.secrecy import visible_data

_NOBODYS_DECISION = (CardsDealt, TableReported)
_AT_TABLES = (
    at_table.GamePaused,
    at_table.GameResumed,
    at_table.RefereeCalled,
    at_table.PlayerLeft,
    at_table.PlayerRemoved,
    at_table.SeatLinkIssued,
    at_table.DittoRuled,
    at_table.AnswerRuled,
    at_table.GameFinished,
    at_table.GameAbandoned,
    at_table.ResultCorrected,
)


class AuditTable(Struct):
    round: int
    number: int
    game: UUID


class AuditEntry(Struct):
    at: Time
    type: Annotated[str, Meta(description="An event type of the tournament, or of a game.")]
    actor: Annotated[Named | None, Meta(description="Null: the clock, or the rules themselves.")]
    table: Annotated[AuditTable | None, Meta(description="If it happened in a game.")]
    reason: str | None
    data: dict[str, Any]


def trail(tournament: UUID, types: Collection[str] = ()) -> QuerySet[StoredEvent]:
    own = Q(stream=tournament) & ~Q(type__in=[kind.type_name() for kind in _NOBODYS_DECISION])
    at_tables = ~Q(stream=tournament) & Q(type__in=[kind.type_name() for kind in _AT_TABLES])
    games = TableGame.objects.filter(tournament=tournament).values_list("game", flat=True)
    events = StoredEvent.objects.filter(own | at_tables, stream__in=[tournament, *games])
    return (events.filter(type__in=types) if types else events).order_by("-at", "-id")


def entries(rows: Sequence[StoredEvent], caller: Caller, scope: str) -> list[AuditEntry]:
    """A reason may quote an answer, so it is as secret as the table that it is about."""
    tables = TableGame.objects.in_bulk({row.stream_id for row in rows})
    sights = {game: games.access.viewer(play.load(game), caller).sight for game in tables}
    organizer = access.is_organizer(caller, scope)

    def data_of(row: StoredEvent) -> dict[str, Any]:
        if row.stream_id in tables:
            event = play.GAME.decode(row.type, row.schema, row.data)
            return visible_fields(event, sights[row.stream_id])
        return visible_data(TOURNAMENT.decode(row.type, row.schema, row.data), organizer=organizer)

    data = [data_of(row) for row in rows]
    cited = [fields.pop("note", None) for fields in data]
    reasons = notes.texts(filter(None, cited))
    names = names_of(row.actor for row in rows if row.actor)
    places = {game: AuditTable(at.round, at.table, game) for game, at in tables.items()}
    return [
        AuditEntry(
            row.at,
            row.type,
            Named(row.actor, names[row.actor]) if row.actor else None,
            places.get(row.stream_id),
            reasons.get(note),
            fields,
        )
        for row, fields, note in zip(rows, data, cited, strict=True)
    ]
