"""Secret sheets, from the first draft to the cut-off."""

from datetime import datetime, timedelta

from eventlog.errors import Invalid, Refusal
from eventlog.events import Event
from games.rules import events as e
from games.rules import guards
from games.rules.commands import SaveSheet
from games.rules.context import Context, Sheet
from games.rules.reveal import reveal
from games.rules.state import Game, Phase

# How long the reveal waits for sheets that arrived in time and are still in our own queue.
PATIENCE = timedelta(seconds=5)


def cutoff(game: Game) -> datetime:
    return game.round.deadline + timedelta(seconds=game.settings.grace_seconds)


def revise(game: Game, command: SaveSheet, stored: Sheet | None) -> Sheet:
    """The sheet to store in place of the last. It is judged by when it arrived, not by now."""
    guards.require_playing(game, command.by)
    slots = game.rules.slots
    if len(command.answers) > slots:
        raise Invalid("answers", f"A {game.rules.title} sheet has {slots} answers.")
    before_the_pause = bool(game.paused_since and command.arrived < game.paused_since)
    guards.round_in(game, command.round, Phase.WRITING, even_paused=before_the_pause)
    guards.require_writer(game, command.by)
    if command.arrived >= cutoff(game):
        raise Refusal("too_late", f"Time is up for round {command.round}.")
    if stored and stored.final:
        raise Refusal("already_final", "You have sent this sheet as final.")

    typed = tuple(" ".join(answer.split()) for answer in command.answers)
    answers = typed + ("",) * (slots - len(typed))
    return Sheet(answers, _revision(command, stored), command.final, command.arrived)


def submit(game: Game, command: SaveSheet, context: Context) -> list[Event]:
    """For a sheet that `revise` has let through. A draft makes no event."""
    return [e.AnswerSubmitted(command.round, command.by, final=True)] if command.final else []


def what_is_due(game: Game, context: Context) -> list[Event]:
    round = game.round
    unfinished = [player for player in game.writers if player not in round.submitted]
    if unfinished and not _time_is_up(game, context):
        return []
    sheets = context.sheets(round.number)
    drafted = [player for player in unfinished if player in sheets]
    handed_in = {player: sheets[player] for player in (*round.submitted, *drafted)}
    return [
        *(e.AnswerSubmitted(round.number, player, final=False) for player in drafted),
        *reveal(game, handed_in, context),
    ]


def _time_is_up(game: Game, context: Context) -> bool:
    end = cutoff(game)
    return context.now >= end and (context.now >= end + PATIENCE or context.has_handled(end))


def _revision(command: SaveSheet, stored: Sheet | None) -> int:
    last = stored.revision if stored else 0
    if command.revision is None:
        # Two unnumbered drafts can overtake each other in our queue.
        stale = stored is not None and command.arrived < stored.arrived and not command.final
    else:
        stale = command.revision <= last
    if stale:
        raise Refusal("stale_revision", f"Revision {last} is already stored.")
    return command.revision or last + 1
