"""Hiding an answer at every table of a league."""

from uuid import UUID

from eventlog import notifications
from games import erasure, masks, play
from leagues import aggregate
from leagues.models import League
from leagues.rules import events as e
from tournaments.models import TableGame


def hide_answer(
    league: League, by: UUID, at: TableGame, answer: str, hidden: bool, reason: str | None
) -> None:
    """Every copy, at all of the league's tables, also those still to be written."""
    aggregate.lock(league.id)
    game = play.load(at.game)
    text = erasure.answer_text(at.game, answer)
    if text and masks.hide(league.scope, text, game.state.language, hidden):
        why = aggregate.note(league.id, by, reason)
        event = e.CopiesHidden(at.tournament_id, at.game, answer, hidden, why)
        aggregate.record(league.id, by, event)
        notifications.refresh([at.tournament_id])
