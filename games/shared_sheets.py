"""Saving a sheet that several phones write on, at a table or in a room."""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from uuid import UUID

from django.dispatch import Signal

from accounts.models import Player
from common.http.callers import Caller
from eventlog import notifications
from games import models, sheets
from games.rules.context import SaveSheet
from games.rules.shared_sheet import combined

# Sent with `game` and `caller`, inside the transaction, when a phone first writes in a round.
joined_in = Signal()

_NOBODY = "-"


def save(
    game: UUID,
    caller: Caller,
    command: SaveSheet,
    seen: Sequence[str] | None,
    write: Callable[[SaveSheet], object],
) -> None:
    """`write` stores it as it would anyone's."""
    if not (caller.person or seen is not None) or not 0 < command.round < 2**15:
        write(command)
        return
    # A room's sheet takes no lock, and has no row to lock until it is first saved.
    Player.objects.select_for_update(no_key=True).get(id=command.by)
    row = models.Sheet.objects.filter(game=game, round=command.round, player=command.by)
    phone, writers = caller.token.hex[:12], "".join(row.values_list("writers", flat=True)).split()
    before = sheets.of_round(game, command.round, [command.by]).get(command.by)
    if before and not before.final:
        writers = writers or [_NOBODY] * len(before.answers)
        command = combined(command, seen, before, [writer != phone for writer in writers])
    write(command)
    after = sheets.of_round(game, command.round, [command.by])[command.by]
    slots = zip_longest(after.answers, before.answers if before else (), writers, fillvalue="")
    row.update(writers=" ".join(phone if new != old else by or _NOBODY for new, old, by in slots))
    if phone not in writers:
        joined_in.send(models.Sheet, game=game, caller=caller)
    notifications.refresh_for(game, command.by)
