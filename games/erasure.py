"""Taking people's text out of a game or a room. No event and no score changes."""

from uuid import UUID

from django.utils.translation import gettext as _

from eventlog.errors import NotFound
from games import sheets
from games.rules import controls, seals
from games.rules.events import TextErased
from games.rules.pieces import AnswerId, PlayerId
from games.runner import runner_of
from matching import identity


def erase_player(id: UUID, player: PlayerId, by: PlayerId) -> list[str]:
    """Blank their sheets, and free the others from waiting for them. Returns what they said."""
    runner = runner_of(id)
    # This goes first, since it also settles what is overdue, and that may end the game.
    locked = runner.perform(id, by, lambda state, context: [TextErased(player)])
    rounds = range(1, max(len(locked.state.rounds), locked.state.rounds_total) + 1)
    erased = [text for number in rounds for text in _blank(id, number, player)]
    if not locked.state.ended and locked.state.is_playing(player):
        runner.perform_on(locked, player, lambda s, now: [] if s.ended else controls.leave(s, now))
    return erased


def erase_copies(id: UUID, text: str, by: PlayerId) -> list[str]:
    """Blank every revealed answer that is identical to this text. Returns what they said."""
    runner = runner_of(id)
    locked = runner.lock(id)
    state, erased, events = locked.state, list[str](), list[TextErased]()
    key = identity(text, state.language)
    for answer, written in list(runner.answers(id, state)):
        if key and identity(written, state.language) == key:
            lines = list(runner.lines_with(state, answer))
            erased += [said for line in lines for said in _blank(id, *line)]
            events.append(TextErased(lines[0][1], answer))
    if events:
        runner.perform_on(locked, by, lambda state, context: events)
    return erased


def announce_erased_name(id: UUID, player: PlayerId, by: PlayerId) -> None:
    runner_of(id).perform(id, by, lambda state, context: [TextErased(player)])


def answer_text(id: UUID, answer: AnswerId) -> str:
    """Of a revealed answer. Empty if it has been erased."""
    runner = runner_of(id)
    for found, text in runner.answers(id, runner.load(id).state):
        if found == answer:
            return text
    raise NotFound(_("There is no such answer."))


def _blank(id: UUID, round: int, player: PlayerId, only: int | None = None) -> list[str]:
    sheet = sheets.of_round(id, round, [player]).get(player)
    if sheet is None:
        return []
    slots = [slot for slot, text in enumerate(sheet.answers) if text and only in (None, slot)]
    sheets.save(id, round, player, seals.erased(sheet, slots))
    return [sheet.answers[slot] for slot in slots]
