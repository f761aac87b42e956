"""A room's result."""

from uuid import UUID

from eventlog.events import Event
from games.rules import events as game
from games.rules.pieces import Result, placed_by_hundredths
from rooms.rules.state import Room


def finished(room: Room) -> Event:
    return game.GameFinished(_result(room))


def corrected(room: Room, note: UUID) -> list[Event]:
    result = _result(room)
    changed = room.result and room.result.placings != result.placings
    return [game.ResultCorrected(result, note)] if changed else []


def _result(room: Room) -> Result:
    """Of those who saved a sheet."""
    played = {player for points in room.board.cards for player in points}
    totals = {player: total for player, total in room.board.totals.items() if player in played}
    return Result(
        kind=room.kind,
        revision=room.result.revision + 1 if room.result else 1,
        ranked=room.heat is not None,
        paper=False,
        placings=placed_by_hundredths(totals),
    )
