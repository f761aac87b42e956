"""From the texts that a host or a player names to the answers that they mean."""

from uuid import UUID

from eventlog import notes
from eventlog.errors import Invalid, Refusal
from eventlog.events import Event, Value
from eventlog.store import Loaded
from games import judge, own_cards
from games.rules.hall import Sides
from games.rules.pieces import PlayerId
from games.rules.questions import Ask, Name, Question, identical_only, name_identical
from matching import identity
from rooms import commands
from rooms.rules import disputes, guards
from rooms.rules.context import Context
from rooms.rules.state import Room
from rooms.texts import Texts


class Subject(Value, frozen=True):
    slot: int | None  # None: every prompt of the card
    texts: tuple[str, ...]  # a pair, or one answer


def find(room: Loaded[Room], number: int, subject: Subject, *, forms: bool) -> list[Sides]:
    """For each prompt where all its texts were written. `forms` needs the matcher: hold no lock.

    With `forms`, a text also names its plurals and misspellings. The very text comes first.
    """
    state, pool = room.state, guards.revealed(room.state, number)
    if len({identity(text, state.language) for text in subject.texts}) < len(subject.texts):
        raise Refusal("identical_answers", "Identical answers always match.")
    written = Texts(room.id, number, pool).all()
    cards = own_cards.filled_in(state.round_numbered(number).cards)
    wanted = None if subject.slot is None else state.rules.prompt_of(subject.slot)

    def sides_on(prompt: int, name: Name) -> Sides:
        ids = [a.id for a in pool.answers if state.rules.prompt_of(a.slot) == prompt]
        question = Question(cards[prompt].text, tuple(written[id] for id in ids), state.language)
        exactly = dict(zip(ids, name_identical(question, subject.texts), strict=True))
        loosely = dict(zip(ids, name(question, subject.texts), strict=True))
        valid = {id for id in ids if not pool.round.answers[id].void}
        # A void answer must be the very text: "pple" is a slip for "apple", but begins with P.
        side_of = {
            id: loosely[id] if id in valid and exactly[id] is None else exactly[id] for id in ids
        }
        ids.sort(key=lambda id: (exactly[id] is None, id not in valid))
        return tuple(tuple(id for id in ids if side_of[id] == n) for n in range(len(subject.texts)))

    def work(ask: Ask, name: Name) -> list[Sides]:
        prompts = (prompt for prompt in range(len(cards)) if wanted in (None, prompt))
        return [sides for prompt in prompts if all(sides := sides_on(prompt, name))]

    if forms:
        found = judge.Hearing(work, state.language, f"a ruling in room {room.id}").result()
    else:
        found = work(identical_only, name_identical)
    if not found:
        field, what = ("a", "both of these") if len(subject.texts) == 2 else ("answer", "that")
        raise Invalid(field, f"Nobody wrote {what} for this prompt.")
    return found


def rule(id: UUID, number: int, found: list[Sides], holds: bool, reason: str, by: PlayerId) -> None:
    def decide(room: Room, context: Context) -> list[Event]:
        return disputes.rule(room, number, found, holds, notes.write(id, by, reason))

    commands.perform(id, by, decide)
