"""The type of each event as clients get it, derived from what secrecy lets through."""

from typing import Any

from msgspec.structs import fields

from common.http.event_shapes import Field, event_page, withheld
from eventlog.events import Event
from tournaments.rules.events import EVENTS
from tournaments.rules.secrecy import FOR_ORGANIZERS, PUBLIC


def _data(event: type[Event]) -> list[Field]:
    if event in PUBLIC:
        return [(field.name, field.type) for field in fields(event)]
    if event in FOR_ORGANIZERS:
        return [withheld(field.name, field.type, "Only for organizers.") for field in fields(event)]
    return []


TournamentEventPage: Any = event_page(
    "TournamentEvent", {event: _data(event) for event in EVENTS}, prefix="Tournament"
)
