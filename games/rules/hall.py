"""Following the rulings that hold at every table of a tournament round.

They lie on top of what the table decided for itself, so one that is withdrawn leaves no trace, and
a table that was still writing ends as one that had finished.
"""

from collections.abc import Iterable, Sequence
from uuid import UUID

from eventlog.events import Event, Value
from games.rules import effects
from games.rules import events as e
from games.rules.context import Context, Sheets, text_of
from games.rules.evolve import after
from games.rules.groups import tally
from games.rules.pieces import Answer, AnswerId, Outcome, Verdict
from games.rules.questions import Name, Question, name_identical
from games.rules.state import Game, Phase, Round, Status

Sides = tuple[tuple[AnswerId, ...], ...]
Found = dict[UUID, Sides]  # for each ruling, the answers that each of its texts names


class HallRuling(Value, frozen=True):
    id: UUID
    slot: int  # which of the round's prompts
    texts: tuple[str, ...]  # a pair, or one answer. None once erased: what it did, stays
    holds: bool  # they match, or it stands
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
    rulings: Sequence[HallRuling],
    name: Name,
) -> Found:
    """Of the rulings that speak of this table. This needs the matcher, so hold no lock."""
    found = {}
    for ruling in rulings:
        rivals = [a for a in answers if game.rules.prompt_of(a.slot) == ruling.slot]
        if ruling.id in round.followed:
            found[ruling.id] = round.followed[ruling.id].sides  # a text may since have been erased
        elif ruling.texts and rivals:
            sides = _sides(game, round.cards[ruling.slot].text, rivals, sheets, ruling, name)
            if all(sides):
                found[ruling.id] = sides
    return found


def follow(
    game: Game,
    number: int,
    rulings: Sequence[HallRuling],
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


def _sides(
    game: Game, prompt: str, rivals: list[Answer], sheets: Sheets, ruling: HallRuling, name: Name
) -> Sides:
    """A void answer must be the very text: "pple" is a slip for "apple", but begins with P."""
    question = Question(prompt, tuple(text_of(a, sheets) for a in rivals), game.deal.language)
    loosely, exactly = name(question, ruling.texts), name_identical(question, ruling.texts)
    side_of = {a.id: (exactly if a.void else loosely)[n] for n, a in enumerate(rivals)}
    return tuple(
        tuple(id for id in side_of if side_of[id] == side) for side in range(len(ruling.texts))
    )


def _applying(
    game: Game, round: Round, ruling: HallRuling, sides: Sides, context: Context
) -> list[Event]:
    valid = [[answer for answer in side if not round.void(answer)] for side in sides]
    if len(sides) == 2:
        act = effects.joining if ruling.holds else effects.parting
        effect = act(round, *valid) if all(valid) else effects.Effect(())
    elif ruling.holds:
        # That a text is a good answer does not let anyone use it twice.
        answers = [answer for answer in sides[0] if round.void(answer) is not Outcome.REPEATED]
        effect = effects.upholding(game, round, answers, context.sheets(round.number))
    else:
        effect = effects.Effect(tuple(valid[0]))
    declared = tuple(each.ditto for each in effect.declared)
    verdict = Verdict.that(ruling.holds)
    applied = e.HallRulingApplied(
        round.number, ruling.id, sides, verdict, effect.subjects, declared, ruling.note
    )
    return [*effect.declared, applied]
