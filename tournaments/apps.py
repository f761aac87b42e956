from dataclasses import replace

from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "tournaments"

    def ready(self) -> None:
        from eventlog import aggregates, chores, consumers, side_tables
        from games import shared_sheets, skips
        from leagues import competitions
        from tournaments import audit, deals, league_hooks, lineups, repeats, schedules
        from tournaments.aggregate import TOURNAMENT
        from tournaments.audit import desk_events, league_events, room_events, table_events
        from tournaments.side_tables import TABLES
        from tournaments.table_reports import TABLE_REPORTS

        aggregates.register(replace(TOURNAMENT, wake=schedules.wake))
        consumers.register(TABLE_REPORTS)
        chores.register(chores.Chore("night maker", repeats.make_due, every=60))
        side_tables.register(TABLES)
        audit.register(desk_events.SOURCE)
        audit.register(table_events.SOURCE)
        audit.register(room_events.SOURCE)
        audit.register(league_events.SOURCE)
        competitions.register(league_hooks)
        shared_sheets.joined_in.connect(lineups.note_writer)
        skips.choosing_spare.connect(deals.not_to_spare)
