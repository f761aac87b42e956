"""Whom a room is waiting for."""

from collections.abc import Sequence
from datetime import timedelta
from uuid import UUID

from eventlog import clock
from games import sheets
from games.rules.pieces import PlayerId
from games.rules.round_state import Phase
from rooms.rules.state import Room


def last_call(window: timedelta) -> timedelta:
    """How long before the close to remind people: a day, or halfway through a short window."""
    return min(timedelta(days=1), window / 2)


def unfinished(id: UUID, room: Room, among: Sequence[PlayerId] | None = None) -> list[PlayerId]:
    """At own pace, those with a card still to play. Live, those still writing this card."""
    people = room.board.people if among is None else [p for p in among if room.is_playing(p)]
    if room.ended or not (room.own_pace or (room.rounds and room.round.phase is Phase.WRITING)):
        return []
    last = room.rounds_total if room.own_pace else room.round.number
    done = {player for player, sheet in sheets.of_round(id, last, among).items() if sheet.final}
    now = clock.now()
    done.update(p for p, turn in room.turns.items() if turn.round == last and turn.deadline < now)
    return [player for player in people if player not in done]
