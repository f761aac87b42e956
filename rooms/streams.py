"""Following a room: its events, or the changes to one's view of it."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from eventlog.events import Event, Recorded
from eventlog.store import Loaded
from games import own_cards
from games.rules.events import CardDrawn, PlayerJoined
from games.rules.secrecy import Sight
from live.logs import Events, Log, envelope
from live.shapes import event_union
from live.streams import Stream
from live.updates import Updates
from rooms import access, commands, views
from rooms.names import told_apart
from rooms.rules import events, secrecy
from rooms.rules.secrecy import Viewer
from rooms.rules.shapes import RoomView
from rooms.rules.state import Room


class _Teller:
    """Events say what happened. The room itself has the answers."""

    def __init__(self, id: UUID, told: Events, room: Room) -> None:
        joined = (each.event.player for each in told if isinstance(each.event, PlayerJoined))
        self._names = told_apart(room, joined)

    def likeness(self, recorded: Recorded[Any], viewer: Viewer) -> Sight:
        return secrecy.sight_of(recorded.event, viewer)

    def tell(self, recorded: Recorded[Any], viewer: Viewer) -> dict[str, Any]:
        event, sight = recorded.event, secrecy.sight_of(recorded.event, viewer)
        data = secrecy.visible_fields(event, sight)
        if isinstance(event, PlayerJoined):
            data["name"] = self._names[event.player]
        if isinstance(event, CardDrawn):
            data["cards"] = own_cards.filled_in(event.cards)
        return envelope(recorded, data, actor=secrecy.shows_actor(event, sight))


def _shown(event: type[Event]) -> dict[str, str]:
    sights = secrecy.SHOWN[event] | ({"name": Sight.ANYONE} if event is PlayerJoined else {})
    return {field: "Only for some." if s > Sight.WATCHING else "" for field, s in sights.items()}


def _views(room: Loaded[Room], viewers: Sequence[Viewer]) -> list[RoomView]:
    return list(map(views.views_for(room, viewers).room, viewers))


_STREAM = Stream(commands.ROOM, access.SEE, access.viewers, is_fleeting=lambda room: room.judging)
_EVENT = event_union("RoomEvent", {e: _shown(e) for e in events.ALL}, {"name": str}, "Room")
LOG = Log(_STREAM, _EVENT, _Teller)
UPDATES = Updates(
    _STREAM,
    "room",
    _views,
    edition=lambda room: room.state.edition,
)
