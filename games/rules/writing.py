"""Secret sheets, from the first draft to the cut-off."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from eventlog.errors import Invalid, Refusal
from eventlog.events import Event
from eventlog.translation import gettext as _
from eventlog.translation import ngettext
from games.rules import events as e
from games.rules import guards, reveal
from games.rules.context import Context, SaveSheet, Sheet
from games.rules.round_state import Phase
from games.rules.state import Game, GameOrRoom


def cutoff(game: GameOrRoom) -> datetime:
    return game.round.deadline + game.grace


def require_in_time(play: GameOrRoom, command: SaveSheet) -> None:
    """Where everyone writes on one clock."""
    before_the_pause = bool(play.paused_since and command.arrived < play.paused_since)
    guards.round_in(play, command.round, Phase.WRITING, even_paused=before_the_pause)
    for_a_skipped_card = bool(play.skips) and command.arrived < play.skips[-1].at
    if play.judging or for_a_skipped_card or command.arrived >= cutoff(play):
        raise too_late(play, command.round)


def too_late(play: GameOrRoom, number: int) -> Refusal:
    detail = play.worded(
        _("Time is up for round %(number)s."), _("Time is up for card %(number)s.")
    )
    return Refusal("too_late", detail % {"number": number})


def next_sheet(command: SaveSheet, slots: int, stored: Sheet | None) -> Sheet:
    if len(command.answers) > slots:
        raise Invalid(
            "answers",
            ngettext("This sheet has %(slots)s answer.", "This sheet has %(slots)s answers.", slots)
            % {"slots": slots},
        )
    if stored and stored.final:
        raise Refusal("already_final", _("You have sent this sheet as final."))

    answers = tidied(command.answers, slots)
    return Sheet(answers, _revision(command, answers, stored), command.final, command.arrived)


def save(game: Game, context: Context, command: SaveSheet) -> list[Event]:
    """It is judged by when it arrived, not by now. A draft makes no event."""
    guards.require_playing(game, command.by)
    require_in_time(game, command)
    guards.require_writer(game, command.by)
    sheet = next_sheet(command, game.slots, context.sheet_of(command.round, command.by))
    context.save(command.round, command.by, sheet)
    if not command.final:
        return []
    submitted = e.AnswerSubmitted(command.round, command.by, final=True)
    deadline = (game.paused_since or context.now) + timedelta(seconds=game.settings.stop_seconds)
    others = set(game.writers) - {command.by, *game.round.submitted}
    may_cut = game.settings.ten_second_rule and others and deadline < game.round.deadline
    if may_cut and is_full(game, sheet) and not context.doubts_any(game, game.round.cards, sheet):
        return [submitted, e.ClockCut(command.round, command.by, deadline)]
    return [submitted]


def what_is_due(game: Game, context: Context) -> list[Event]:
    round, end = game.round, cutoff(game)
    unfinished = [player for player in game.writers if player not in round.submitted]
    if round.judging or (unfinished and not (context.now >= end and context.has_handled(end))):
        return []
    saved = context.sheets(round.number) if unfinished else {}
    drafted = [player for player in unfinished if player in saved]
    return [
        *(e.AnswerSubmitted(round.number, player, final=False) for player in drafted),
        reveal.seal(game, [*round.submitted, *drafted], context),
    ]


def is_full(play: GameOrRoom, sheet: Sheet) -> bool:
    """Of the round in hand."""
    marks = reveal.marks_on(play, play.round.letter, sheet).values()
    return sum(not mark.void for mark in marks) == len(sheet.answers)


def tidied(typed: Sequence[str], slots: int) -> tuple[str, ...]:
    return tuple(" ".join(answer.split()) for answer in typed) + ("",) * (slots - len(typed))


def _revision(command: SaveSheet, answers: tuple[str, ...], stored: Sheet | None) -> int:
    last = stored.revision if stored else 0
    if command.revision is None:
        # Two unnumbered drafts can overtake each other in our queue.
        stale = stored is not None and command.arrived < stored.arrived and not command.final
    else:
        stale = command.revision <= last
    if stale and command.final and stored and stored.answers == answers:
        return last  # "I'm done", overtaken by a draft that says the same
    if stale:
        raise Refusal("stale_revision", _("Revision %(last)s is already stored.") % {"last": last})
    return command.revision or last + 1
