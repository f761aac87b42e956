"""The door for tournaments. The caller has already checked that `by` may do this."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any
from uuid import UUID, uuid4

from msgspec.structs import asdict

from games.hosting import Source
from games.rules.kinds import Kind
from games.rules.pieces import Deal, PlayerId
from games.rules.settings import Settings
from games.rules.state import Status
from rooms import commands, hosting
from rooms.rules import course, door, ending
from rooms.rules.settings import MAX_PLAYERS, Pace, RoomSettings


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
    commands.perform(room, by, course.start, lambda _: dealt)
    return room


def admit(room: UUID, players: Sequence[PlayerId], by: PlayerId | None) -> bool:
    """False if it is too late for them to play."""
    state = commands.lock(room).state
    if state.ended or state.closed_at or len(state.board.active) + len(players) > MAX_PLAYERS:
        return False
    state = commands.perform(
        room, by, lambda now, _: [] if now.ended else door.add(now, players, bots=False)
    ).state
    return all(player in state.seats for player in players)


def finish_if_abandoned(room: UUID, by: PlayerId | None) -> None:
    """With a result that places nobody."""
    if commands.lock(room).state.status is Status.ABANDONED:
        commands.perform(room, by, lambda state, _: [ending.finished(state)])
