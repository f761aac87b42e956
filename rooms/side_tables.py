"""Checking a room's listing, attendance, seen cards and sheets against its events."""

from collections.abc import Iterator
from functools import partial
from uuid import UUID

from eventlog.side_tables import History, SideTables
from games import sheets, side_tables
from games.rules import seals
from games.rules.events import SheetsSealed
from rooms.commands import ROOM


def faults(id: UUID, history: History) -> Iterator[str]:
    yield from side_tables.directory_faults(ROOM, id, history, *side_tables.replayed(ROOM, history))
    for sealed in (each.event for each in history if isinstance(each.event, SheetsSealed)):
        stored = sheets.of_round(id, sealed.round)
        for player, digest in sealed.digests.items():
            which = f"the sheet of player {player} in round {sealed.round}"
            if player not in stored:
                yield f"{which} is missing."
            elif seals.digest(stored[player]) != digest:
                yield f"{which} is not the one that was sealed."


SIDE_TABLES = SideTables(ROOM.kind, faults, partial(side_tables.rebuild, ROOM))
