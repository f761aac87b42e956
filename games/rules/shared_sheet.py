"""One sheet on several phones, where nobody may write over an answer that they have not seen."""

from collections.abc import Sequence

from msgspec.structs import replace

from eventlog.errors import Refusal
from eventlog.translation import gettext as _
from games.rules.context import SaveSheet, Sheet
from games.rules.writing import tidied


def combined(
    command: SaveSheet, seen: Sequence[str] | None, stored: Sheet, others: Sequence[bool]
) -> SaveSheet:
    """`seen` is the sheet that the phone began from, and `others` marks the slots that another
    phone wrote last. Of two answers written at once for one slot, the first stays."""
    typed = tidied(command.answers, len(stored.answers))
    disputed = [n for n, theirs in enumerate(others) if theirs and typed[n] != stored.answers[n]]
    if seen is None:
        follows_on = command.revision == stored.revision + 1
        if not follows_on and any(stored.answers[n] for n in disputed):
            raise _unseen(stored)
        return command
    began, answers = tidied(seen, len(stored.answers)), list(typed)
    for n in disputed:
        if typed[n] == began[n] or stored.answers[n] not in (began[n], ""):
            answers[n] = stored.answers[n]
    if command.final and tuple(answers) != typed:
        raise _unseen(stored)
    # Both came in time, and neither replaces the other, so their order does not matter.
    arrived = max(command.arrived, stored.arrived)
    return replace(command, answers=tuple(answers), revision=None, arrived=arrived)


def _unseen(stored: Sheet) -> Refusal:
    return Refusal(
        "stale_revision",
        _("A teammate has changed the sheet. Look at it, and try again."),
        revision=stored.revision,
    )
