from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "tournaments"

    def ready(self) -> None:
        from common.http import guards
        from eventlog import aggregates, consumers, side_tables
        from tournaments import audit, listings
        from tournaments.aggregate import TOURNAMENT
        from tournaments.audit import desk_events, room_events, table_events
        from tournaments.league import wiring
        from tournaments.reporting import TABLE_REPORTS
        from tournaments.side_tables import TABLES

        aggregates.register(TOURNAMENT)
        consumers.register(TABLE_REPORTS)
        side_tables.register(TABLES)
        guards.register("tournament", listings.guard)
        audit.register(desk_events.SOURCE)
        audit.register(table_events.SOURCE)
        audit.register(room_events.SOURCE)
        wiring.connect()
