"""Passing the news of a table's result on to those who follow its tournament."""

from collections.abc import Sequence

from eventlog import clock, store
from eventlog.consumers import Reaction
from eventlog.feed import FeedEntry
from eventlog.transactions import transaction
from games.rules.events import GameAbandoned, GameFinished, ResultCorrected
from tournaments import extras, rounds
from tournaments.aggregate import TOURNAMENT
from tournaments.models import TableGame
from tournaments.rules.events import TableReported


def report(entries: Sequence[FeedEntry]) -> None:
    endings = [
        entry
        for entry in entries
        if entry.scope and isinstance(entry.event, GameFinished | ResultCorrected | GameAbandoned)
    ]
    tables = TableGame.objects.in_bulk([entry.stream for entry in endings])
    for entry in endings:
        if table := tables.get(entry.stream):
            abandoned = isinstance(entry.event, GameAbandoned)
            revision = None if abandoned else entry.event.result.revision
            news = TableReported(table.round, table.table, table.game, revision)
            with transaction():
                stream = store.lock(TOURNAMENT, table.tournament_id)
                if not stream.state.counts(table.game):
                    continue
                stream.append([news], actor=entry.actor, at=clock.now())
                if abandoned:
                    extras.settle_on_paper(stream.state.round(table.round), entry.actor)
                # A ruling made through the game's own route reaches the tournament only here.
                rounds.reseed(table.tournament_id, entry.actor)


TABLE_REPORTS = Reaction("table_reports", report)
