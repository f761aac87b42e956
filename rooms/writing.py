"""Saving a sheet, which locks no room, and what a final one may set off."""

import time
from uuid import UUID

from eventlog import clock, intake
from eventlog.store import Loaded
from games import advice, sheets
from games.rules import way_back
from games.rules.context import SaveSheet
from games.rules.pieces import PlayerId
from games.rules.round_state import Phase
from games.rules.writing import cutoff, is_full, too_late
from rooms import commands
from rooms.rules import live, own_pace, writing
from rooms.rules.state import Room


def save(room: Loaded[Room], command: SaveSheet) -> None:
    """Sealing makes every row final, so a sheet that it overtakes is refused, not half counted."""
    number = min(max(command.round, 0), room.state.rounds_total)
    stored = sheets.of_round(room.id, number, [command.by]).get(command.by)
    sheet = writing.revise(room.state, command, stored)
    if not sheets.save_new(room.id, number, command.by, sheet, locked=False):
        raise too_late(room.state, number)


def type_in(id: UUID, paper: SaveSheet, by: PlayerId) -> None:
    room = commands.lock(id)
    number = min(paper.round, len(room.state.rounds))
    stored = sheets.of_round(id, number, [paper.by]).get(paper.by)
    if (sheet := way_back.typed_sheet(room.state, paper, stored)) is not stored:
        sheets.save_new(id, number, paper.by, sheet)
    commands.ROOM.append(room, [(way_back.sheet_typed(room.state, paper), by)], clock.now())


def after_a_final_sheet(id: UUID, player: PlayerId) -> None:
    """After its commit, so that of two last sheets at least one finds the other."""
    room = commands.load(id).state
    if room.own_pace or room.ended or room.round.phase is not Phase.WRITING:
        return
    if room.judging or commands.all_in(id, room):
        reveal_if_due(id)
    elif room.settings.ten_second_rule:
        sheet = sheets.of_round(id, room.round.number, [player]).get(player)
        filled = sheet and sheet.final and is_full(room, sheet)
        if sheet and filled and not advice.doubts_any(room, room.round.cards, sheet):
            commands.perform(id, player, live.after_a_full_sheet)


def take_card(id: UUID, number: int, player: PlayerId) -> None:
    last = sheets.of_round(id, max(min(number - 1, 1000), 0), [player]).get(player)
    commands.perform(id, player, own_pace.draw, number, bool(last and last.final))


def wait_for_reveal(id: UUID) -> None:
    """For a host who has ended the writing, and is to be answered with the review."""
    room = commands.load(id).state
    if room.ended or not (room.own_pace or room.round.phase is Phase.WRITING):
        return
    end = room.closed_at + room.grace if room.closed_at else cutoff(room)
    time.sleep(min(max((end - clock.now()).total_seconds(), 0), room.settings.grace_seconds))
    while clock.now() >= end and not intake.wait_for(end, seconds=1):
        pass
    reveal_if_due(id)


def reveal_if_due(id: UUID) -> None:
    room = commands.ROOM.settle(id)
    if room.state.judging:
        commands.ROOM.reveal(room).result()
