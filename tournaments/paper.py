"""Putting tables on paper, and the cards that they need printed."""

from uuid import UUID

from django.utils.translation import gettext as _

from eventlog import notes
from eventlog.errors import Forbidden, Refusal
from eventlog.transactions import transaction
from games import play, tables
from games.rules.floor import put_on_paper, take_off_paper
from games.rules.state import Game
from tournaments import floor, rounds
from tournaments.aggregate import locked, record, state_of
from tournaments.results import results_of
from tournaments.rules import paper as rules
from tournaments.rules.events import PutOnPaper, TakenOffPaper


def switch(
    tournament: UUID, by: UUID, number: int, table: int | None, reason: str | None, *, paper: bool
) -> None:
    """Onto paper or back to phones: one table, or the whole round."""
    with transaction():
        state = locked(tournament)
        state.require_running()
        round = state.round(number)
        round.require_tables()
        rounds.lock_games(round.games if table is None else [round.table(table).game])
        chosen = rules.to_switch(round, results_of(tournament), table, paper=paper)
        if not chosen:
            return
        for one in chosen:
            play.perform(one.game, by, put_on_paper if paper else take_off_paper)
        floor.keep_paused(round, (one.game for one in chosen), by)
        switched = (PutOnPaper if paper else TakenOffPaper)(
            number, tuple(one.number for one in chosen), notes.write_any(tournament, by, reason)
        )
        record(tournament, by, lambda _: [switched])


def game_to_print(tournament: UUID, number: int, reader: UUID) -> Game:
    """Any of the round's games, since all have one deal. History shows who made it printable."""
    round = state_of(tournament).round(number)
    if not round.on_paper:
        raise Refusal("not_on_paper", _("The cards stay secret until a table is put on paper."))
    if rules.plays_on_a_phone(round, results_of(tournament), reader):
        raise Forbidden(
            "playing", _("You are playing this round. Ask a colleague to print the cards.")
        )
    return tables.state_of(round.tables[0].game)
