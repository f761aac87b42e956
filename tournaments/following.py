"""A tournament's events, as a list and live."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any
from uuid import UUID

from msgspec import Struct

from accounts import roles, scopes, tokens
from accounts.models import Role
from common.http.callers import Caller
from common.http.encoding import encode
from eventlog import store
from eventlog.events import Event, Recorded, Time
from eventlog.hub import PAGE, Frame, Listener
from tournaments.aggregate import TOURNAMENT, state_of
from tournaments.rules.secrecy import is_public, visible_data


class TournamentEvent(Struct):
    version: int
    type: str
    at: Time
    actor: UUID | None
    data: dict[str, Any]


def shown(recorded: Recorded[Event], *, organizer: bool) -> TournamentEvent:
    event = recorded.event
    data = visible_data(event, organizer=organizer)
    return TournamentEvent(recorded.version, event.type_name(), recorded.at, recorded.actor, data)


def read_for(tournament: UUID, listeners: Sequence[Listener]) -> list[list[Frame] | None]:
    """A hall's listeners are mostly at one version, so each page is read and encoded once."""
    scope = state_of(tournament).scope
    callers: list[Caller] = [listener.viewer for listener in listeners if listener.viewer]
    working = tokens.still_working(caller.token for caller in callers)
    readers = scopes.readers_among((listener.viewer for listener in listeners), scope)
    logs = {
        after: store.read(TOURNAMENT, tournament, after, PAGE)
        for after in {listener.after for listener in listeners}
    }
    secrets = any(not is_public(recorded.event) for log in logs.values() for recorded in log)
    organizers = roles.holders(callers, Role.ORGANIZER, scope=scope) if secrets else set()
    pages: dict[bool, dict[int, list[Frame]]] = defaultdict(dict)

    def page_for(listener: Listener) -> list[Frame] | None:
        if listener.viewer and listener.viewer.token not in working:
            return None
        if listener.viewer not in readers:
            return None
        organizer = listener.viewer in organizers
        if listener.after not in pages[organizer]:
            pages[organizer][listener.after] = [
                Frame(recorded.version, encode(shown(recorded, organizer=organizer)))
                for recorded in logs[listener.after]
            ]
        return pages[organizer][listener.after]

    return [page_for(listener) for listener in listeners]
