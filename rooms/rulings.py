"""From the texts that a host or a player names to the answers that they mean."""

from uuid import UUID

from django.utils.translation import gettext as _

from eventlog import notes
from eventlog.errors import Invalid, Refusal
from eventlog.events import Event
from eventlog.store import Loaded
from games import judge, own_cards
from games.rules.pieces import PlayerId, Sides
from games.rules.questions import Ask, Name, identical_only, name_identical, sides_of
from matching import key_of
from rooms import commands
from rooms.rules import disputes, guards
from rooms.rules.context import Context
from rooms.rules.state import Room
from rooms.texts import Texts


def find(
    room: Loaded[Room], number: int, slot: int | None, texts: tuple[str, ...], *, forms: bool
) -> list[Sides]:
    """For each prompt where all the texts were written, or for that of one slot.

    With `forms`, a text also names its plurals and misspellings, so hold no lock.
    """
    state, pool = room.state, guards.revealed(room.state, number)
    if len(set(key_of(texts, state.language))) < len(texts):
        raise Refusal("identical_answers", _("Identical answers always match."))
    written = Texts(room.id, number, pool).all()
    cards = own_cards.filled_in(state.round_numbered(number).cards)
    wanted = None if slot is None else state.rules.prompt_of(slot)
    void = {answer.id for answer in pool.answers if answer.void}

    def sides_on(prompt: int, name: Name) -> Sides:
        ids = [a.id for a in pool.answers if state.rules.prompt_of(a.slot) == prompt]
        rivals = {id: written[id] for id in ids}
        return sides_of(texts, cards[prompt].text, rivals, void, state.language, name)

    def work(ask: Ask, name: Name) -> list[Sides]:
        prompts = (prompt for prompt in range(len(cards)) if wanted in (None, prompt))
        return [sides for prompt in prompts if all(sides := sides_on(prompt, name))]

    if forms:
        found = judge.Hearing(work, state.language, f"a ruling in room {room.id}").result()
    else:
        found = work(identical_only, name_identical)
    if not found:
        if len(texts) == 2:
            raise Invalid("a", _("Nobody wrote both of these for this prompt."))
        raise Invalid("answer", _("Nobody wrote that for this prompt."))
    return found


def rule(id: UUID, number: int, found: list[Sides], holds: bool, reason: str, by: PlayerId) -> None:
    def decide(room: Room, context: Context) -> list[Event]:
        return disputes.rule(room, number, found, holds, notes.write(id, by, reason))

    commands.perform(id, by, decide)
