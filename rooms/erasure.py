"""Taking people's text out of a room. No event and no score changes."""

from uuid import UUID

from eventlog.events import Event
from games.erasure import blank
from games.rules.events import TextErased
from games.rules.pieces import PlayerId
from matching import identity
from rooms import commands
from rooms.rules import door
from rooms.rules.context import Context
from rooms.rules.state import Room
from rooms.texts import Texts


def erase_player(id: UUID, player: PlayerId, by: PlayerId) -> list[str]:
    """Blank their sheets, and free the room from waiting for them. Returns what they said."""
    erased: list[str] = []

    def decide(room: Room, context: Context) -> list[Event]:
        for number in range(1, room.rounds_total + 1):
            erased.extend(blank(id, number, player))
        playing = room.is_playing(player) and not room.ended
        return [TextErased(player), *(door.leave(room, player) if playing else [])]

    commands.perform(id, by, decide)
    return erased


def erase_copies(id: UUID, text: str, by: PlayerId) -> list[str]:
    """Blank every revealed answer that is identical to this text. Returns what they said."""
    erased: list[str] = []

    def decide(room: Room, context: Context) -> list[Event]:
        key, events = identity(text, room.language), list[Event]()
        for round in room.rounds:
            written = Texts(id, round.number, round.pool).all() if round.pool else {}
            for answer in (
                a for a in written if key and identity(written[a], room.language) == key
            ):
                assert round.pool
                for player, slot in round.pool.copies(answer):
                    erased.extend(blank(id, round.number, player, slot))
                events.append(TextErased(round.pool.round.answers[answer].player, answer))
        return events

    commands.perform(id, by, decide)
    return erased


def announce_erased_name(id: UUID, player: PlayerId, by: PlayerId) -> None:
    commands.perform(id, by, lambda room, context: [TextErased(player)])
