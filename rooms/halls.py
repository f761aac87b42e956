"""The door for tournaments. The caller has already checked that `by` may do this."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any
from uuid import UUID, uuid4

from msgspec.structs import asdict

from games.hosting import Source
from games.rules import controls
from games.rules.kinds import Kind
from games.rules.pieces import Deal, PlayerId
from games.rules.settings import Settings
from rooms import commands, hosting
from rooms.rules import door, own_pace
from rooms.rules.settings import MAX_PLAYERS, Pace, RoomSettings
from rooms.rules.state import Room


def settings_for(
    of_games: Settings, table_size: int, closes_at: datetime | None = None, review_seconds: int = 0
) -> RoomSettings:
    """With a closing time, it is at each player's own pace. Otherwise the host draws each card."""
    own: dict[str, Any] = {"table_size": table_size, "draw_seconds": None}
    if closes_at:
        own |= {"pace": Pace.OWN, "closes_at": closes_at, "review_seconds": review_seconds}
        own["ten_second_rule"] = False
    return RoomSettings(**asdict(of_games) | own)


def open_room(
    kind: Kind,
    settings: RoomSettings,
    dealt: Deal,
    players: Sequence[PlayerId],
    *,
    by: PlayerId,
    scope: str,
) -> UUID:
    room = hosting.create(
        kind, settings, (), Source(dealt.language), by=by, scope=scope, heat=uuid4()
    )
    admit(room, players, by)
    hosting.start(room, by, lambda _: dealt)
    return room


def state_of(room: UUID) -> Room:
    return commands.load(room).state


def lock(room: UUID) -> Room:
    return commands.lock(room).state


def admit(room: UUID, players: Sequence[PlayerId], by: PlayerId | None) -> bool:
    """False if it is too late for them to play."""
    state = lock(room)
    if state.ended or state.closed_at or len(state.board.active) + len(players) > MAX_PLAYERS:
        return False
    state = commands.perform(
        room, by, lambda now, _: [] if now.ended else door.add(now, players, bots=False)
    ).state
    return all(player in state.seats for player in players)


def move_closing(room: UUID, by: PlayerId, at: datetime, review_seconds: int) -> None:
    commands.perform(
        room, by, lambda now, context: own_pace.move_closing(now, at, review_seconds, context)
    )


def pause(room: UUID, by: PlayerId) -> Room:
    return commands.perform(room, by, controls.pause).state


def resume(room: UUID, by: PlayerId) -> Room:
    return commands.perform(room, by, controls.resume).state


def void(room: UUID, by: PlayerId) -> Room:
    return commands.perform(room, by, controls.void).state
