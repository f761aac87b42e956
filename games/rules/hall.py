"""Following the rulings that hold at every table of a tournament round.

They lie on top of what the table decided for itself, so one that is withdrawn leaves no trace, and
a table that was still writing ends as one that had finished.
"""

from collections.abc import Iterable, Sequence
from uuid import UUID

from eventlog.events import Event, Value
from games.rules import effects, late_judgement, review
from games.rules import events as e
from games.rules.context import Context, Sheets, text_of
from games.rules.evolve import after
from games.rules.groups import tally
from games.rules.pieces import Answer, AnswerId, Sides, Verdict
from games.rules.questions import Name, sides_of
from games.rules.reveal import Reading
from games.rules.round_state import Phase, Round
from games.rules.state import Game, Status
from matching import Ruling

Found = dict[UUID, Sides]  # by ruling


class Docketed(Value, frozen=True):
    """A ruling, with the id by which it can be lifted and the note of its reason."""

    id: UUID
    ruling: Ruling
    note: UUID


def can_follow(game: Game, number: int) -> bool:
    if number > len(game.rounds) or game.on_paper or game.status is Status.ABANDONED:
        return False
    round = game.round_numbered(number)
    if game.result:
        return round.phase is Phase.CLOSED and not game.result.paper
    return round.revealed


def find(
    game: Game,
    round: Round,
    answers: Iterable[Answer],
    sheets: Sheets,
    rulings: Sequence[Docketed],
    name: Name,
) -> Found:
    """Of the rulings that speak of this table. This needs the matcher, so hold no lock."""
    found = {}
    for each in rulings:
        if each.id in round.followed:
            found[each.id] = round.followed[each.id].sides  # a text may since have been erased
            continue
        card = next((card for card in round.cards if card.id == each.ruling.card), None)
        rivals = [a for a in answers if round.cards[game.rules.prompt_of(a.slot)] == card]
        if card and each.ruling.texts and rivals:
            written = {answer.id: text_of(answer, sheets) for answer in rivals}
            void = {answer.id for answer in rivals if answer.void}
            sides = sides_of(each.ruling.texts, card.text, written, void, game.language, name)
            if all(sides):
                found[each.id] = sides
    return found


def follow(
    game: Game,
    number: int,
    rulings: Sequence[Docketed],
    found: Found,
    note: UUID,
    context: Context,
) -> list[Event]:
    """Make a revealed round agree with exactly these rulings, the later winning a clash."""
    wanted = [ruling for ruling in rulings if ruling.id in found]
    followed = list(game.round_numbered(number).followed)
    kept = 0
    while kept < min(len(wanted), len(followed)) and wanted[kept].id == followed[kept]:
        kept += 1
    events: list[Event] = [e.HallRulingLifted(number, id, note) for id in followed[kept:][::-1]]
    game = after(game, events)
    for ruling in wanted[kept:]:
        applying = _applying(game, game.round_numbered(number), ruling, found[ruling.id], context)
        events += applying
        game = after(game, applying)

    round = game.round_numbered(number)
    as_scored = round.phase is Phase.CLOSED and tally(game, round) == (round.points, round.outcomes)
    if not events or as_scored:
        return events
    return events + effects.consequences(game, number, note, context)


def judged_late(
    game: Game,
    number: int,
    reading: Reading,
    rulings: Sequence[Docketed],
    found: Found,
    context: Context,
) -> list[Event]:
    """The judgement goes underneath the rulings, so they are lifted and then followed afresh."""
    round = game.round_numbered(number)
    lines = {(answer.player, answer.slot): answer.id for answer in round.answers.values()}
    ids = {a.id: lines[line] for a in reading.answers if (line := (a.player, a.slot)) in lines}
    found = {id: each.sides for id, each in round.followed.items()} | {
        id: tuple(tuple(ids[answer] for answer in side) for side in sides)
        for id, sides in found.items()
        if all(answer in ids for side in sides for answer in side)
    }
    lifted = (each for each in reversed(rulings) if each.id in round.followed)
    events: list[Event] = [e.HallRulingLifted(number, each.id, each.note) for each in lifted]
    judged = late_judgement.finished(after(game, events).round_numbered(number), reading, ids)
    events.append(judged)
    if rulings:
        events += follow(after(game, events), number, rulings, found, rulings[-1].note, context)
    game = after(game, events)
    round = game.round_numbered(number)
    if round.phase is not Phase.CLOSED:
        return [*events, *(review.time_to_respond(game, context) if judged.dittos else ())]
    scored = tally(game, round)
    changed = scored != (round.points, round.outcomes)
    return [*events, e.RoundRescored(number, *scored)] if changed else events


def _applying(
    game: Game, round: Round, each: Docketed, sides: Sides, context: Context
) -> list[Event]:
    def copies(answer: AnswerId) -> list[AnswerId]:
        return effects.identical_to(game, round, context.sheets(round.number), answer)

    effect = effects.applying(round, sides, each.ruling.holds, copies)
    declared, verdict = tuple(d.ditto for d in effect.declared), Verdict.that(each.ruling.holds)
    applied = e.HallRulingApplied(
        round.number, each.id, sides, verdict, effect.subjects, declared, each.note
    )
    return [*effect.declared, applied]
