"""Following a tournament's events. Drafts and wishes show only to its organizers."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import fields

from accounts import roles, scopes
from accounts.models import Role
from common.http.callers import Caller
from eventlog.events import Event, Recorded
from eventlog.store import Loaded
from live.logs import Log, envelope
from live.shapes import event_union
from live.streams import Stream
from tournaments import access
from tournaments.aggregate import TOURNAMENT
from tournaments.rules.events import EVENTS
from tournaments.rules.secrecy import FOR_ORGANIZERS, PUBLIC, visible_data
from tournaments.rules.state import Tournament


class _Teller:
    def likeness(self, recorded: Recorded[Any], organizer: bool) -> bool:
        return organizer

    def tell(self, recorded: Recorded[Any], organizer: bool) -> dict[str, Any]:
        return envelope(recorded, visible_data(recorded.event, organizer=organizer), actor=True)


def _shown(event: type[Event]) -> dict[str, str]:
    withheld = "" if event in PUBLIC else "Only for organizers."
    return {field.name: withheld for field in fields(event) if event in FOR_ORGANIZERS}


def _who_organizes(
    tournament: Loaded[Tournament], callers: Sequence[Caller | None]
) -> list[bool | None]:
    scope = tournament.state.scope
    readers = scopes.readers_among(callers, scope)
    organizers = roles.holders([each for each in callers if each], Role.ORGANIZER, scope=scope)
    return [each in organizers if each in readers else None for each in callers]


LOG = Log(
    Stream(TOURNAMENT, access.SEE, _who_organizes),
    event_union("TournamentEvent", {event: _shown(event) for event in EVENTS}, prefix="Tournament"),
    lambda id, events, state: _Teller(),
)
