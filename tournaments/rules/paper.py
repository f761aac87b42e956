"""Tables that play on paper, with no clocks."""

from uuid import UUID

from eventlog.errors import Refusal
from eventlog.translation import gettext as _
from tournaments.rules.events import Table
from tournaments.rules.standings import Results
from tournaments.rules.state import Round


def to_switch(round: Round, results: Results, table: int | None, *, paper: bool) -> list[Table]:
    """One table, or without one every table that still owes a result. Not those already so."""
    if table is not None and round.table(table).game in results:
        raise Refusal(
            "table_finished", _("Table %(table)s already has a result.") % {"table": table}
        )
    chosen = round.awaited(results) if table is None else [round.table(table)]
    return [one for one in chosen if (one.number in round.on_paper) != paper]


def plays_on_a_phone(round: Round, results: Results, player: UUID) -> bool:
    """Staff may play, and then they may not see the round's cards before their table draws them."""
    table = round.table_of(player)
    return table is not None and table.game not in results and table.number not in round.on_paper
